import type { JSX } from 'preact';
import { LoadError } from './LoadError';
import { Loading } from './Loading';

/** Stands in for a view whose data is not there: still loading, or failed. */
export function Pending({ error }: { error: unknown }): JSX.Element {
  return error ? <LoadError error={error} /> : <Loading />;
}
