import type { ComponentChildren, FunctionComponent } from 'preact';
import { LoadError } from './LoadError';
import { useLoaded } from './use-loaded';

/** A view whose code loads after it is first painted: `lazy(async () => (await import('./View')).View)`. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  placeholder: ComponentChildren = null,
): FunctionComponent<Props> {
  let View: FunctionComponent<Props> | undefined;
  return (props) => {
    const { error } = useLoaded(async () => {
      View ??= await load();
    }, []);
    if (error) return <LoadError error={error} />;
    return View ? <View {...props} /> : placeholder;
  };
}
