import type { ComponentChildren, JSX } from 'preact';
import { Amount } from '@/components/shared/Amount';
import { Thumbnail } from '@/components/shared/Thumbnail';
import type { Watch } from '@/lib/core/watch';
import { imageOf } from '@/lib/core/watch-image';

interface WatchRowProps {
  watch: Watch;
  title: string;
  notes: (string | false | null | undefined)[];
  badge: ComponentChildren;
}

/** A link to a watched offer's page, with its last sure price. */
export function WatchRow({ watch, title, notes, badge }: WatchRowProps): JSX.Element {
  const last = watch.summary.lastSure;
  return (
    <li>
      <a class="watch-row" href={watch.url} target="_blank" rel="noreferrer">
        <Thumbnail src={imageOf(watch)} size={36} />
        <span class="grow">
          <span class="truncate" dir="auto">
            {title}
          </span>
          <span class="truncate muted small">{notes.filter(Boolean).join(' · ')}</span>
        </span>
        {badge}
        <strong>{last?.price && <Amount value={last.price} isRange={last.isRange} period={watch.period} />}</strong>
      </a>
    </li>
  );
}
