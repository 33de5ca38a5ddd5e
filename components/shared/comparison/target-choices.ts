import { t } from '@/lib/browser/strings';
import { alertYardstick, fairYardstick, standingsOf, unitOf } from '@/lib/comparison/compare';
import { priceOf, pricesAt } from '@/lib/comparison/prices';
import { alertOf } from '@/lib/comparison/product';
import { unitName } from '@/lib/comparison/wording';
import type { Product } from '@/lib/core/groups';
import type { Money } from '@/lib/core/money/money';
import type { Basis } from '@/lib/core/product-state';
import type { Terms } from '@/lib/core/terms';

/** What a target can be set for, and what that comes to today. */
export interface TargetChoice {
  basis: Basis;
  currency: string | null;
  price: Money | null;
}

export function basisName(basis: Basis): string {
  if (basis === 'price') return t('basisPrice');
  return basis === 'delivered' ? t('basisDelivered') : t('basisUnit', unitName(basis));
}

/** The first is what the product's alert looks at now. */
export function targetChoices(product: Product, terms: Terms, now: number): [TargetChoice, ...TargetChoice[]] {
  const current = alertYardstick(product, terms, pricesAt(now));
  const fair = fairYardstick(product, terms, pricesAt(now));
  const choiceOf = (basis: Basis): TargetChoice => {
    const currency =
      basis === current.basis && alertOf(product).rule.kind === 'target' ? current.currency : fair.currency;
    const [best] = [pricesAt(now), priceOf].flatMap((prices) =>
      standingsOf(product, { basis, currency }, terms, prices),
    );
    return { basis, currency, price: best?.amount ?? null };
  };
  const others = [...new Set<Basis | null>(['price', 'delivered', unitOf(product, terms)])]
    .flatMap((basis) => (basis && basis !== current.basis ? [choiceOf(basis)] : []))
    .filter(({ basis, price }) => price || basis === 'price');
  return [choiceOf(current.basis), ...others];
}
