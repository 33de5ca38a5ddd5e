import { type Money, sameAmount } from '@/lib/core/money/money';
import type { PickedElement, Traits } from '@/lib/core/pick';
import type { Amount } from '@/lib/extract/dom/amounts';
import { amountWithClause, ownClause, sharesText } from '@/lib/extract/dom/clauses';
import type { Page } from '@/lib/extract/dom/page';
import { charactersBeside, describeAmounts, isFormer, isPlainPrice, isSaving } from '@/lib/extract/dom/shown';
import { priceIn } from '@/lib/extract/rank/price-in';
import { hasName, selectorsFor, selectorsWithin } from './describe';
import { type Located, locate } from './locate';
import { placeAmongLikes } from './picked-place';
import { describeRows, locateRows } from './picked-rows';
import { calledOf, mayBeCalled, mayBeReworded, ownWordsOf } from './picked-wording';
import { countsSiblings } from './selector';

export interface Found {
  /** Null where the price is gone, though its row may not be. */
  price: Located | null;
  /** The outermost first. */
  rows: Element[];
}

/** A template must fit the shop's other pages too, and version 1 kept only selectors. */
const isOfOneOffer = ({ place }: Traits): boolean => place !== undefined;

/** The amount that a pick means, among those in its element. */
export function pickedIn(page: Page, element: Element, traits: Traits): Amount | undefined {
  if (traits.clause) return amountWithClause(page, element, traits.clause);
  const amount = priceIn(page, element)?.amount;
  return amount && isOfOneOffer(traits) && sharesText(page, amount) ? undefined : amount;
}

function mayHold(page: Page, element: Element, traits: Traits, fits?: (amount: Amount) => boolean): boolean {
  const amount = traits.kinds && pickedIn(page, element, traits);
  return !amount || (mayBeCalled(page, amount, traits) && (fits?.(amount) ?? true));
}

/** A sale may set a row's price in other elements. A fee or a deposit that is left in the row has words of its own. */
function restyledPriceIn(page: Page, row: Element): Element | undefined {
  const price = priceIn(page, row);
  const bare = describeAmounts(page, page.amountsIn(row))
    .filter((shown) => !shown.isHidden && isPlainPrice(shown) && !shown.startsRange && charactersBeside(shown) === 0)
    .map(({ amount }) => amount.value);
  const isOnlyBare = price && bare.length > 0 && bare.every((value) => sameAmount(value, price.amount.value));
  return price?.listPrice || isOnlyBare ? price?.element : undefined;
}

/** By its names, then by its words among those with its names, and last by its place, if nothing there has moved. */
function locateIn(page: Page, row: Element | undefined, picked: PickedElement): Located | null {
  const { locators, place, words } = picked;
  const by = (selectors: string[], fits?: (amount: Amount) => boolean): Located | null => {
    const mayBeIt = (element: Element): boolean =>
      (row?.contains(element) ?? true) && mayHold(page, element, picked, fits);
    return locate(page, selectors, 'price', { mayBeIt, isInCard: row !== undefined });
  };
  if (!isOfOneOffer(picked)) return by(locators);
  const named = locators.filter((selector) => !countsSiblings(selector));
  const found = by(named) ?? by(named, (amount) => ownWordsOf(page, amount) === words);
  if (found) return found;
  const placed = by(locators.filter(countsSiblings), (amount) => mayBeReworded(page, amount, words));
  return placed && placeAmongLikes(page, placed.element, row) === place ? placed : null;
}

/** Where a picked price is now, even if it is struck or hidden. */
export function locatePicked(page: Page, picked: PickedElement): Found {
  const rows = picked.rows ? locateRows(page, picked.rows) : [];
  if (!rows) return { price: null, rows: [] };
  const row = rows.at(-1);
  const found = locateIn(page, row, picked);
  if (!row || !picked.isAlone || (found && priceIn(page, found.element))) return { price: found, rows };
  const element = restyledPriceIn(page, row);
  return { price: element && mayHold(page, element, picked) ? { element, support: 1 } : found, rows };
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

/** How to find a price of this kind again, on any of the shop's pages. */
export function describePrice(page: Page, pointed: Element, clause?: string): PickedElement | null {
  const element = withItsCopy(page, pointed);
  const amount = pickedIn(page, element, { clause });
  const traits = { ...(amount && calledOf(page, amount)), ...(clause && { clause }) };
  for (const { rows, row } of amount ? describeRows(page, amount) : []) {
    const picked = { locators: selectorsWithin(row, element), rows, isAlone: holdsOnePrice(page, row), ...traits };
    if (locatePicked(page, picked).price?.element === element) return picked;
  }
  const locators = selectorsFor(page, element, 'price', { mayBeIt: (other) => mayHold(page, other, traits) });
  return locators.length > 0 ? { locators, ...traits } : null;
}

/** How to find this very price again. `value` says which of the element's amounts is meant. */
export function describePicked(page: Page, pointed: Element, value?: Money): PickedElement | null {
  const likeliest = priceIn(page, pointed)?.amount;
  const amount = [likeliest, ...page.amountsIn(pointed)].find(
    (each) => each && (!value || sameAmount(each.value, value)),
  );
  if (!amount || !likeliest) return describePrice(page, pointed);
  const clause = amount !== likeliest || sharesText(page, amount) ? ownClause(page, amount) : undefined;
  const picked = amount === likeliest || clause ? describePrice(page, pointed, clause) : null;
  const { price, rows } = picked ? locatePicked(page, picked) : { price: null, rows: [] };
  if (!picked || !price) return null;
  return { ...picked, words: ownWordsOf(page, amount), place: placeAmongLikes(page, price.element, rows.at(-1)) };
}
