import { cheapest } from '@/lib/comparison/cheapest';
import { type Money, subtract } from '@/lib/core/money/money';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';

/** The cheapest of the other shops' offers and by how much, where it surely costs less than this page's. */
export function bestSaving(reading: Reading, others: Watch[], now: number): { watch: Watch; saving: Money } | null {
  const { price, sure, fields } = reading;
  if (!price || !sure || price.isRange) return null;
  const alike = others.filter(
    ({ condition, summary }) =>
      (condition ?? 'new') === (fields.condition?.value ?? 'new') &&
      summary.lastSure?.price?.currency === price.value.currency,
  );
  const watch = cheapest(alike, now);
  const theirs = watch?.summary.latest?.price;
  const saving = theirs && subtract(price.value, theirs);
  return watch && saving && saving.units > 0 ? { watch, saving } : null;
}
