import { saveThenRequest } from '@/components/shared/save-then-request';
import { t } from '@/lib/browser/strings';
import { sameAmount } from '@/lib/core/money/money';
import type { PageResult } from '@/lib/core/page-result';
import type { Price, Reading } from '@/lib/core/reading';
import { askLearning } from '@/lib/learning/client';
import { askWatching } from '@/lib/tracking/client';
import type { ShopTab } from './tab';

/** Makes an amount the offer's pick, and gives the page as it reads with that. */
export async function choosePrice(
  tab: ShopTab,
  { value, element, source }: Price,
  isForOfferOnly: boolean,
): Promise<PageResult<Reading>> {
  const chosen = await askLearning('choosePrice', {
    tabId: tab.id,
    path: element,
    amount: value,
    source,
    isForOfferOnly,
  });
  if (!chosen?.reading.price || !sameAmount(chosen.reading.price.value, value)) throw new Error(t('popupPageChanged'));
  return chosen;
}

export async function startWatching(
  { reading, pick }: Pick<PageResult<Reading>, 'reading' | 'pick'>,
  { incognito }: ShopTab,
  settles?: string,
): Promise<void> {
  await saveThenRequest(askWatching('watch', { reading, pick, isPrivate: incognito, settles }), [reading.url]);
}
