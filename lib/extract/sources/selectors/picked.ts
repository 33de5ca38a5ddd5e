import { sameAmount } from '@/lib/core/money/money';
import type { PickedElement } from '@/lib/core/pick';
import type { Page } from '@/lib/extract/dom/page';
import { charactersBeside, describeAmounts, isFormer, isPlainPrice, isSaving } from '@/lib/extract/dom/shown';
import { priceIn } from '@/lib/extract/rank/price-in';
import { hasName, selectorsFor, selectorsWithin } from './describe';
import { type Located, locate } from './locate';
import { describeRows, locateRows } from './picked-rows';
import { type Called, calledOf, mayBeCalled } from './picked-wording';

export interface Found {
  /** Null where the price is gone, though its row may not be. */
  price: Located | null;
  /** The outermost first. */
  rows: Element[];
}

function mayHold(page: Page, element: Element, called: Called): boolean {
  const amount = called.kinds && priceIn(page, element)?.amount;
  return !amount || mayBeCalled(page, amount, called);
}

/** A sale may set a row's price in other elements. A fee or a deposit that is left in the row has words of its own. */
function restyledPriceIn(page: Page, row: Element): Element | undefined {
  const price = priceIn(page, row);
  const shown = describeAmounts(page, page.amountsIn(row)).find(({ amount }) => amount === price?.amount);
  const isBare = shown && isPlainPrice(shown) && !shown.startsRange && charactersBeside(shown) === 0;
  return price?.listPrice || isBare ? price?.element : undefined;
}

/** Where a picked price is now, even if it is struck or hidden. */
export function locatePicked(page: Page, { locators, rows: named, isAlone, ...called }: PickedElement): Found {
  const rows = named ? locateRows(page, named) : [];
  if (!rows) return { price: null, rows: [] };
  const row = rows.at(-1);
  const mayBeIt = (element: Element): boolean => (row?.contains(element) ?? true) && mayHold(page, element, called);
  const found = locate(page, locators, 'price', { mayBeIt, isInCard: row !== undefined });
  if (!row || !isAlone || (found && priceIn(page, found.element))) return { price: found, rows };
  const element = restyledPriceIn(page, row);
  return { price: element && mayBeIt(element) ? { element, support: 1 } : found, rows };
}

/** A price and its copy for screen readers often have a name only together. */
function withItsCopy(page: Page, element: Element): Element {
  const { parentElement: parent } = element;
  const [first, copy, third] = parent && !hasName(element) ? page.amountsIn(parent) : [];
  const isCopy = first && copy && !third && sameAmount(first.value, copy.value);
  return parent && isCopy && element.matches('[aria-hidden=true]') ? parent : element;
}

function holdsOnePrice(page: Page, row: Element): boolean {
  const [first, ...others] = describeAmounts(page, page.amountsIn(row))
    .filter((shown) => !shown.isHidden && !isFormer(shown) && !isSaving(shown))
    .map(({ amount }) => amount.value);
  return others.every((other) => first && sameAmount(first, other));
}

/** How to find a price again. */
export function describePicked(page: Page, pointed: Element): PickedElement | null {
  const element = withItsCopy(page, pointed);
  const amount = priceIn(page, element)?.amount;
  const called = amount ? calledOf(page, amount) : {};
  for (const { rows, row } of amount ? describeRows(page, amount) : []) {
    const picked = { locators: selectorsWithin(row, element), rows, isAlone: holdsOnePrice(page, row), ...called };
    if (locatePicked(page, picked).price?.element === element) return picked;
  }
  const locators = selectorsFor(page, element, 'price', { mayBeIt: (other) => mayHold(page, other, called) });
  return locators.length > 0 ? { locators, ...called } : null;
}
