import type { JSX } from 'preact';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import { offerOf, shopOf } from '@/lib/core/offer';
import type { Reading } from '@/lib/core/reading';
import { matchOffer } from '@/lib/core/same-offer';
import { isSoldOut } from '@/lib/core/stock';
import type { Watch } from '@/lib/core/watch';
import { watchesAtShop } from '@/lib/storage/watches';
import { WatchMention } from '../WatchMention';

const MOST_MENTIONED = 3;

function mention(watch: Watch): string {
  const [option, price] = [watch.variant ?? '', watch.summary.lastSure?.price];
  if (isSoldOut(watch)) return t('optionsAlreadyWatchedSoldOut', option);
  return price ? t('optionsAlreadyWatchedAt', option, formatMoney(price)) : t('optionsAlreadyWatched', option);
}

/** The product's other options that are watched, so that an unwatched one is not taken for a lost watch. */
export function WatchedOptions({ reading }: { reading: Reading }): JSX.Element {
  const { value: others = [] } = useLive(async () => {
    const shown = offerOf(reading);
    const watches = await watchesAtShop(shopOf(reading.url));
    return watches.filter((watch) => watch.variant && matchOffer(watch, shown) === 'other-variant');
  }, [reading]);
  return (
    <>
      {others.slice(0, MOST_MENTIONED).map((watch) => (
        <WatchMention key={watch.id} watchId={watch.id} text={mention(watch)} />
      ))}
    </>
  );
}
