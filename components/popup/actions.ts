import { saveThenRequest } from '@/components/shared/save-then-request';
import { t } from '@/lib/browser/strings';
import { sameAmount } from '@/lib/core/money/money';
import type { Price, Reading } from '@/lib/core/reading';
import { pickFor } from '@/lib/llm/client';
import { hintsFor } from '@/lib/storage/hints';
import { askWatching } from '@/lib/tracking/client';
import type { ShopTab } from './tab';

/** Makes one of an unsure reading's amounts the offer's pick, and reads the page again with it. */
export async function settle(tab: ShopTab, { url, variantId }: Reading, choice: Price): Promise<Reading> {
  const pick = await pickFor(tab.id, choice);
  const reading = await tab.reader('read', { ...(await hintsFor(url)), picks: [{ variantId, pick }] });
  if (reading.kind !== 'product' || !reading.price || !sameAmount(reading.price.value, choice.value)) {
    throw new Error(t('popupPageChanged'));
  }
  await askWatching('setPick', { reading, pick });
  return reading;
}

export async function startWatching(reading: Reading, { incognito }: ShopTab, settles?: string): Promise<void> {
  await saveThenRequest(askWatching('watch', { reading, pick: null, isPrivate: incognito, settles }), [reading.url]);
}
