import { formatDate } from '@/components/shared/format';
import { showToast } from '@/components/shared/Toast';
import { counted, t } from '@/lib/browser/strings';
import { alertOf } from '@/lib/comparison/product';
import type { Product } from '@/lib/core/groups';
import type { ProductAlert } from '@/lib/core/product-state';
import type { Watch } from '@/lib/core/watch';
import { askWatching } from '@/lib/tracking/client';

export type ChosenAlert = Pick<ProductAlert, 'rule' | 'basis'>;

const productIds = (products: Product[]): string[] => products.map(([{ id }]) => id);

/** Makes each set one product. */
export async function link(sets: Product[][]): Promise<void> {
  const before = await askWatching('linkWatches', sets.map(productIds));
  showToast(counted('groupLinked', sets.length), () => askWatching('restoreLinks', before));
}

export async function unlink(offer: Watch): Promise<void> {
  const before = await askWatching('unlinkWatch', offer.id);
  showToast(t('groupUnlinked', offer.shop), () => askWatching('restoreLinks', before));
}

export async function dismiss(sets: Product[][]): Promise<void> {
  await askWatching('dismissSuggestions', sets.map(productIds));
  showToast(t('suggestDismissed'));
}

async function saveRule(products: Product[], { rule, basis }: ChosenAlert): Promise<string> {
  const { alreadyMet } = await askWatching('setProductRule', { ids: productIds(products), rule, basis });
  return t(alreadyMet ? 'ruleAlreadyMet' : 'ruleSaved');
}

export async function setProductRule(product: Product, alert: ChosenAlert): Promise<void> {
  showToast(await saveRule([product], alert));
}

/** The products, in sets that have the same alert. */
export function byAlert(products: Product[]): { alert: ChosenAlert; products: Product[] }[] {
  const sets = Map.groupBy(products, (product) => JSON.stringify({ ...alertOf(product), setAt: 0 }));
  return [...sets.values()].map((set) => ({ alert: alertOf(set[0] as Product), products: set }));
}

/** It may replace many targets at once, so it can be undone. */
export async function replaceRules(products: Product[], alert: ChosenAlert): Promise<void> {
  showToast(await saveRule(products, alert), async () => {
    for (const before of byAlert(products)) await saveRule(before.products, before.alert);
  });
}

export async function snooze(products: Product[], until: number | null): Promise<void> {
  await askWatching('snooze', { ids: productIds(products), until });
  showToast(until ? t('snoozeDone', formatDate(until)) : t('snoozeEnded'));
}
