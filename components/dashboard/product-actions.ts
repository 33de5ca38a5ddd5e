import { formatDate } from '@/components/shared/format';
import { showToast } from '@/components/shared/Toast';
import { counted, t } from '@/lib/browser/strings';
import type { Product } from '@/lib/core/groups';
import type { ProductAlert } from '@/lib/core/product-state';
import type { Watch } from '@/lib/core/watch';
import { askWatching } from '@/lib/tracking/client';

export type ChosenAlert = Pick<ProductAlert, 'rule' | 'basis'>;

const idsOf = (products: Product[]): string[] => products.map(([{ id }]) => id);

/** Makes each set one product. */
export async function link(sets: Product[][]): Promise<void> {
  const before = await askWatching('linkWatches', sets.map(idsOf));
  showToast(counted('groupLinked', sets.length), () => askWatching('restoreLinks', before));
}

export async function unlink(offer: Watch): Promise<void> {
  const before = await askWatching('unlinkWatch', offer.id);
  showToast(t('groupUnlinked', offer.shop), () => askWatching('restoreLinks', before));
}

export async function dismiss(sets: Product[][]): Promise<void> {
  await askWatching('dismissSuggestions', sets.map(idsOf));
  showToast(t('suggestDismissed'));
}

export async function setProductRule(products: Product[], alert: ChosenAlert): Promise<void> {
  const { alreadyMet } = await askWatching('setProductRule', { ids: idsOf(products), ...alert });
  showToast(t(alreadyMet ? 'ruleAlreadyMet' : 'ruleSaved'));
}

export async function snooze(products: Product[], until: number | null): Promise<void> {
  await askWatching('snooze', { ids: idsOf(products), until });
  showToast(until ? t('snoozeDone', formatDate(until)) : t('snoozeEnded'));
}
