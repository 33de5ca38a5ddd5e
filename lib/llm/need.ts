import type { Reading } from '@/lib/core/reading';

export type Occasion = 'click' | 'check';

/** Whether a model could add to a reading. Never where structured data gives the price. */
export function lacksPrice({ kind, hasMarkupPrice, pick, price, sure, fields }: Reading, via: Occasion): boolean {
  const isSoldOut = !price && fields.availability?.value === 'OutOfStock';
  return kind === 'product' && !hasMarkupPrice && pick !== 'used' && !isSoldOut && (via === 'click' || !sure);
}
