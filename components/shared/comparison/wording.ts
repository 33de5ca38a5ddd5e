import { type MessageKey, t } from '@/lib/browser/strings';
import type { Gap } from '@/lib/comparison/prices';
import { formatOnBasis, unitName } from '@/lib/comparison/wording';
import { formatMoney } from '@/lib/core/money/format';
import type { Basis, ProductAlert, Purchase } from '@/lib/core/product-state';
import type { Period } from '@/lib/core/values';
import { formatDate } from '../format';
import { describeRule } from '../wording/rule';

const GAPS: Record<Gap, MessageKey> = {
  'no-price': 'watchNoPrice',
  'sold-out': 'uiSoldOut',
  gone: 'healthGone',
  unsure: 'uiUnsure',
  range: 'compareGapRange',
  stale: 'compareGapStale',
};

export function describeGap(gap: Gap): string {
  return t(GAPS[gap]);
}

export function describeProductAlert({ rule, basis }: ProductAlert, period: Period | null = null): string {
  return rule.kind === 'target'
    ? t('ruleTarget', formatOnBasis({ amount: rule.target, rateAt: null }, basis))
    : describeRule(rule, period);
}

/** "Cheapest with shipping". */
export function describeCheapest(basis: Basis): string {
  if (basis === 'price') return t('compareCheapestPrice');
  return basis === 'delivered' ? t('compareCheapestDelivered') : t('compareCheapestUnit', unitName(basis));
}

export function describePurchase({ at, shop, paid, saved }: Purchase): string {
  const bought = t('boughtFor', formatMoney(paid), shop, formatDate(at));
  return saved && saved.units > 0 ? `${bought} ${t('boughtSaved', formatMoney(saved))}` : bought;
}
