import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import type { KnownRow } from '@/lib/core/list-watch/row';

/** A row's name, which opens its page where it has one. */
export function RowName({ row: { name, url } }: { row: KnownRow }): JSX.Element {
  const text = name ?? t('listUnnamedRow');
  return url ? (
    <a class="name-link clamp" dir="auto" href={url} target="_blank" rel="noreferrer">
      {text}
    </a>
  ) : (
    <span class="clamp" dir="auto">
      {text}
    </span>
  );
}
