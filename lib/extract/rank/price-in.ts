import { type Money, sameAmount } from '@/lib/core/money/money';
import type { Amount } from '../dom/amounts';
import type { Page } from '../dom/page';
import { charactersBeside, describeAmounts, isFormer, isSaving, type Shown } from '../dom/shown';
import { withCurrency } from '../fields/currency';
import { listPriceBeside } from '../fields/other-prices';
import { periodIn } from '../fields/period';
import { amountTerms } from './block-features';
import { best, scorer } from './scorer';
import { isSurcharge } from './wording-features';

export interface ShownPrice {
  price: Money;
  listPrice: Money | null;
  isRange: boolean;
  element: Element;
  amount: Amount;
}

const MOST_AMOUNTS = 40;

const orderTerms = scorer<number>('card', { laterThanOthers: [-0.8, Math.log1p] });

function mayBePrice(shown: Shown): boolean {
  return !shown.isStruck && !shown.isHidden && !isSaving(shown);
}

/** A plan leads with its monthly price, which anywhere else would be an instalment beside a fee for joining. */
function leadingRate(amounts: Shown[]): Shown | undefined {
  const current = amounts.filter((each) => !isFormer(each));
  const rate = current.find((each) => periodIn(each.wording.after) && !isSurcharge(each));
  // An amount that stands bare before it is the price, unless it is only its copy for screen readers.
  const lead = current.find((each) => each === rate || charactersBeside(each) === 0);
  return rate && lead && sameAmount(lead.amount.value, rate.amount.value) ? rate : undefined;
}

/** The price that one element shows, be it a card in a list or the element that a user or a model pointed at. */
export function priceIn(
  page: Page,
  element: Element,
  declared: string | null = null,
  { mayBePlan = false } = {},
): ShownPrice | null {
  const marked = page.amountsIn(element).slice(0, MOST_AMOUNTS);
  const amounts = marked.length > 0 ? marked : page.bareNumberIn(element);
  // Themes hide a whole card until it is scrolled to. Hiding then tells none of its amounts apart.
  const shown = describeAmounts(page, amounts, page.isHidden(element) ? () => false : undefined);
  const usable = shown.filter(mayBePrice);
  const winner =
    (mayBePlan && leadingRate(usable)) || best(usable, (each, order) => [...amountTerms(each), ...orderTerms(order)]);
  if (!winner) return null;
  const former = listPriceBeside(winner);
  // A lone zero is a placeholder more often than a gift.
  if (winner.amount.value.units === 0 && !former && !winner.amount.isWord) return null;
  const listPrice = former ? withCurrency(page, former.amount, declared) : null;
  return {
    price: withCurrency(
      page,
      winner.amount,
      declared ?? (winner.amount.isWord && listPrice ? listPrice.currency : null),
    ),
    listPrice,
    isRange: winner.startsRange,
    element: winner.amount.element,
    amount: winner.amount,
  };
}
