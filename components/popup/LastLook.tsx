import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Change } from '@/components/shared/Change';
import { formatAgo, formatDate } from '@/components/shared/format';
import { showFailure } from '@/components/shared/Toast';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { askBrowsing } from '@/lib/browsing/client';
import { isOfKnownOffer } from '@/lib/browsing/known-offer';
import { formatMoney } from '@/lib/core/money/format';
import { sameMoney } from '@/lib/core/money/money';
import { offerOf } from '@/lib/core/offer';
import type { Reading } from '@/lib/core/reading';
import { lookBefore } from '@/lib/core/seen';
import { browsing, findSeen } from '@/lib/storage/seen';

/** What an offer that is not watched cost at the last look. It also has this look remembered. */
export function LastLook({ tabId, reading }: { tabId: number; reading: Reading }): JSX.Element | null {
  const { value: [choices, seen] = [] } = useLive(
    () => Promise.all([browsing.get(), findSeen(offerOf(reading))]),
    [reading],
  );
  const isOn = choices?.remembersPrices === true;
  useEffect(() => {
    if (isOn) askBrowsing('rememberClick', { tabId, reading }).catch(showFailure);
  }, [isOn, reading]);

  const { price, sure, loadedAt } = reading;
  const last = seen && loadedAt ? lookBefore(seen.history, Math.round(loadedAt)) : undefined;
  if (!isOn || !sure || !last?.price || last.isRange !== price?.isRange || !isOfKnownOffer(reading)) return null;
  return (
    <p class="row wrap muted small">
      <Change from={last.price} to={price.value} />
      {sameMoney(last.price, price.value)
        ? t('seenSame', formatDate(last.firstAt))
        : t('seenLastLook', formatMoney(last.price), formatAgo(last.lastAt))}
    </p>
  );
}
