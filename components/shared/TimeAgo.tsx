import type { JSX } from 'preact';
import { formatAgo, formatDateTime } from './format';

export function TimeAgo({ at }: { at: number }): JSX.Element {
  return (
    <time dateTime={new Date(at).toISOString()} title={formatDateTime(at)}>
      {formatAgo(at)}
    </time>
  );
}
