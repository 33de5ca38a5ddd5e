import type { JSX } from 'preact';
import { useLive } from '@/components/shared/use-live';
import { optionNameOf } from '@/lib/alerts/option-name';
import { t } from '@/lib/browser/strings';
import type { Reading } from '@/lib/core/reading';
import { showsWatch } from '@/lib/core/shows-watch';
import { watchesAt } from '@/lib/storage/watches';
import { WatchMention } from './WatchMention';

/** The page's watches that are none of its named prices, so that a row that has gone is not taken for a lost watch. */
export function UnlistedWatches({ url, readings }: { url: string; readings: Reading[] }): JSX.Element {
  const { value: watches = [] } = useLive(() => watchesAt(url), [url]);
  return (
    <>
      {watches
        .filter((watch) => !readings.some((reading) => showsWatch(watch, reading)))
        .map((watch) => {
          const key = watch.lastCheck?.outcome === 'no-price' ? 'namedPriceUnlisted' : 'optionsAlreadyWatched';
          return <WatchMention key={watch.id} watchId={watch.id} text={t(key, optionNameOf(watch) ?? watch.name)} />;
        })}
    </>
  );
}
