import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { type Loaded, useLoaded } from '@/components/shared/use-loaded';

/** The answer to a question about site permissions, asked again whenever they change. */
export function usePermissions<T>(ask: () => Promise<T>, deps: unknown[]): Loaded<T> {
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
    const count = (): void => setChanges((before) => before + 1);
    for (const event of events) event.addListener(count);
    return () => {
      for (const event of events) event.removeListener(count);
    };
  }, []);
  return useLoaded(ask, [changes, ...deps]);
}
