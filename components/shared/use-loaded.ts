import { useEffect, useState } from 'preact/hooks';

/** Still loading while both are undefined. */
export interface Loaded<T> {
  value?: T;
  error?: unknown;
}

/** The result of `load`, which runs again when `deps` change. The last result stays until the next one is in. */
export function useLoaded<T>(load: () => Promise<T>, deps: unknown[]): Loaded<T> {
  const [state, setState] = useState<Loaded<T>>({});
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setState({ value }),
      (error) => isCurrent && setState({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, deps);
  return state;
}
