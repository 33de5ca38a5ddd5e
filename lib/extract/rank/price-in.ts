import type { Money } from '@/lib/core/money/money';
import { parseDisplayAmount } from '@/lib/core/money/parse';
import type { Page } from '../dom/page';
import { textOf } from '../dom/text';
import { withCurrency } from '../fields/currency';
import { listPriceBeside } from '../fields/other-prices';
import { amountFeatures, describe, isSaving, type Shown } from './amount-features';
import { best, type Features } from './score';
import WEIGHTS from './weights.json';

export interface ShownPrice {
  price: Money;
  listPrice: Money | null;
  isRange: boolean;
  element: Element;
}

const LONGEST_BARE_PRICE = 30;

/** The price that one element shows, be it a card in a list or the element that a user or a model pointed at. */
export function priceIn(page: Page, element: Element, declared: string | null = null): ShownPrice | null {
  const amounts = page.amountsIn(element);
  if (amounts.length === 0) return barePrice(page, element, declared);
  // Themes hide a whole card until it is scrolled to. Hiding then tells none of its amounts apart.
  const isAllHidden = page.isHidden(element);
  const shown = amounts.map((_, index) => ({
    ...describe(page, amounts, index),
    ...(isAllHidden && { isHidden: false }),
  }));
  const winner = likeliest(shown)?.shown;
  if (!winner) return null;
  const former = listPriceBeside(shown, winner.index);
  return {
    price: withCurrency(page, winner.amount, declared),
    listPrice: former ? withCurrency(page, former.amount, declared) : null,
    isRange: winner.startsRange,
    element: winner.amount.element,
  };
}

/** Which of the amounts of one block is its price. A lone amount wins without its evidence being worked out. */
export function likeliest(block: Shown[]): { shown: Shown; features(): Features } | undefined {
  const options = [...block.entries()]
    .filter(([, shown]) => mayBePrice(shown))
    .map(([index, shown], order) => ({
      shown,
      features: () => Object.assign(amountFeatures(block, index), { laterThanOthers: Math.log1p(order) }),
    }));
  return best(options, ({ features }) => features(), WEIGHTS.price);
}

function mayBePrice({ isStruck, isHidden, amount, wording }: Shown): boolean {
  return !isStruck && !isHidden && !isSaving(wording) && amount.value.units > 0;
}

/** A number that nothing on the page marks as money, in an element that was pointed at. */
function barePrice(page: Page, element: Element, declared: string | null): ShownPrice | null {
  const text = textOf(element);
  const price =
    text.length <= LONGEST_BARE_PRICE && /^[\d\s.,'-]+$/.test(text) ? parseDisplayAmount(text, declared) : null;
  return price?.units && !page.isStruck(element) ? { price, listPrice: null, isRange: false, element } : null;
}
