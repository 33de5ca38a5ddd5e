// A row that shows no price still has other amounts: a fee, the e-book's price, a voucher. Its neighbours tell them apart.
import { compareAmounts, sameAmount } from '@/lib/core/money/money';
import type { Amount } from '../dom/amounts';
import { wordsNear } from '../dom/boxes';
import { CUE, cuesIn, isKnownPhrase } from '../dom/cues';
import { NAMED } from '../dom/names';
import type { Page } from '../dom/page';
import { wordingOf } from '../dom/wording';
import type { ShownPrice } from '../rank/price-in';
import { kindOf } from './shape';

type Prices = (ShownPrice | null)[];

const LONGEST_REMARK = 40;
/** Longer than "each", "ono" or "VB". */
export const PHRASE = /(?:\p{L}\P{L}*){6}/u;
const SAYS_OTHER = CUE.shipping | CUE.instalment | CUE.member | CUE.addOn;
const NAMED_OTHER = NAMED.shipping | NAMED.instalment | NAMED.member | NAMED.unit;

export function isInProse(page: Page, { before, after, element }: Amount): boolean {
  return before.length + after.length > LONGEST_REMARK || (page.boxes.of(element).own & NAMED.prose) !== 0;
}

/** Equal for amounts that are marked up alike. */
export function markupOf(page: Page, { element }: Amount): string {
  const box = page.boxes.of(element);
  return [box, box.parent].map((each) => `${each?.tag}.${kindOf(each?.className ?? '')}`).join();
}

/** Equal for amounts that are worded alike too. Empty for one without words. */
function lineOf(page: Page, amount: Amount): string {
  const words = amount.before + amount.after || (page.texts.strings[amount.position - 1] ?? '');
  return /\p{L}/u.test(words) ? `${markupOf(page, amount)} ${words.replace(/[\d.,]/g, '')}` : '';
}

/** "Regular price" stands over a sale's price in one row, and is the price in the next. */
function isCalledOrdinary(page: Page, amount: Amount): boolean {
  const { before, leading } = wordingOf(page, amount);
  const isPlainLabel = leading === CUE.price ? isKnownPhrase(before) : leading & (CUE.regular | CUE.gross);
  return !/\p{L}/u.test(before) || Boolean(isPlainLabel);
}

/** The lines that hold another amount beside a row's price at least as often as they seem to hold a price. */
function otherLines(page: Page, prices: Prices, amounts: Amount[][]): Set<string> {
  const votes = new Map<string, number>();
  for (const [row, shown] of prices.entries()) {
    if (!shown) continue;
    for (const amount of amounts[row] ?? []) {
      const order = compareAmounts(amount.value, shown.amount.value);
      const line = (order <= 0 || !isCalledOrdinary(page, amount)) && lineOf(page, amount);
      if (line) votes.set(line, (votes.get(line) ?? 0) + (order === 0 ? -1 : 1));
    }
  }
  return new Set([...votes].flatMap(([line, count]) => (count >= 0 ? line : [])));
}

/** Its words or class names call it something else, or it is part of a phrase and nothing calls it a price. */
function readsAsOther(page: Page, amount: Amount): boolean {
  const { leading, attached, measure } = wordingOf(page, amount);
  const named = wordsNear(page.boxes.of(amount.element), 2);
  if (measure || (leading | attached) & SAYS_OTHER || named & NAMED_OTHER) return true;
  const isCalledPrice = named & NAMED.price || (leading | attached) & (CUE.price | CUE.from | CUE.gross | CUE.net);
  return !isCalledPrice && PHRASE.test(amount.before + amount.after);
}

/** The prices of rows, without those that are some other amount of a row that has none. `amounts` are each row's. */
export function withoutAsides(page: Page, prices: Prices, amounts: Amount[][]): Prices {
  // A price is often written twice, once in a sentence for screen readers.
  const copies = prices.map((price, row) =>
    price ? (amounts[row] ?? []).filter(({ value }) => sameAmount(value, price.amount.value)) : [],
  );
  const apart = copies.map((own) => own.filter((amount) => !isInProse(page, amount)));
  // A list may have its prices in sentences.
  if (apart.filter((own) => own.length > 0).length < prices.length / 2) return prices;

  const markups = apart.map((own) => [...new Set(own.map((amount) => markupOf(page, amount)))]);
  const uses = Map.groupBy(markups.flat(), (markup) => markup);
  const most = Math.max(...[...uses.values()].map(({ length }) => length));
  const isUsual = (markup: string): boolean => (uses.get(markup)?.length ?? 0) >= most / 2;
  const others = otherLines(page, prices, amounts);
  // A reduced price has a place of its own.
  const mayBePrice = (amount: Amount, isReduced: boolean): boolean =>
    !others.has(lineOf(page, amount)) && (isReduced || isUsual(markupOf(page, amount)) || !readsAsOther(page, amount));
  return prices.map((price, row) => (apart[row]?.some((own) => mayBePrice(own, !!price?.listPrice)) ? price : null));
}

/** Its whole label must say so, since the text before a price may be a name such as "Original Tee". */
function isCalledFormer(page: Page, { amount, listPrice }: ShownPrice): boolean {
  if (listPrice) return false;
  const { before, leading } = wordingOf(page, amount);
  const isLabel =
    /[:：]$/.test(before) ||
    isKnownPhrase(before) ||
    before.match(/\p{L}+/gu)?.every((word) => cuesIn(word) & (CUE.former | CUE.price));
  const named = page.boxes.of(amount.element).own & (NAMED.former | NAMED.current);
  return named === NAMED.former || Boolean(leading & CUE.former && isLabel);
}

/** "Was £80" may outlast a row's price. It is a price only where most rows have no other, as in a maker's catalogue. */
export function withoutFormer(page: Page, prices: Prices): Prices {
  const shown = prices.filter((price) => price !== null);
  const former = new Set(shown.filter((price) => isCalledFormer(page, price)));
  return former.size > shown.length / 2 ? prices : prices.map((price) => (price && former.has(price) ? null : price));
}
