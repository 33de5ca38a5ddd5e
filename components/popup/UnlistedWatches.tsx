import type { JSX } from 'preact';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { rowNameIn } from '@/lib/core/named-price';
import type { Reading } from '@/lib/core/reading';
import { showsWatch } from '@/lib/core/shows-watch';
import { watchesAt } from '@/lib/storage/watches';
import { WatchMention } from './WatchMention';

/** The page's watched rows that are not among its prices now, so that a row that has gone is not taken for a lost watch. */
export function UnlistedWatches({ url, readings }: { url: string; readings: Reading[] }): JSX.Element {
  const { value: watches = [] } = useLive(() => watchesAt(url), [url]);
  const unlisted = watches.filter(
    (watch) => rowNameIn(watch.options) && !readings.some((row) => showsWatch(watch, row)),
  );
  return (
    <>
      {unlisted.map(({ id, variant, lastCheck }) => (
        <WatchMention
          key={id}
          watchId={id}
          text={t(lastCheck?.outcome === 'no-price' ? 'namedPriceUnlisted' : 'optionsAlreadyWatched', variant ?? '')}
        />
      ))}
    </>
  );
}
