import { useLayoutEffect, useState } from 'preact/hooks';
import { observe } from '@/lib/storage/live';
import type { Loaded } from './use-loaded';

/** The result of a database query, kept up to date whichever page or worker writes. */
export function useLive<T>(query: () => Promise<T>, deps: unknown[]): Loaded<T> {
  const [state, setState] = useState<Loaded<T>>({});
  // A layout effect starts the query a frame sooner.
  useLayoutEffect(
    () =>
      observe(
        query,
        (value) => setState({ value }),
        (error) => setState({ error }),
      ),
    deps,
  );
  return state;
}
