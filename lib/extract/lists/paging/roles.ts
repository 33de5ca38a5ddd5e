import type { Sighting } from '@/lib/core/list-watch/row';
import { compareAmounts, toNumber } from '@/lib/core/money/money';
import { hasSaleWords } from '../../data/name-words';
import { commonAncestor } from '../../dom/boxes';
import { CUE, cuesIn, isKnownPhrase } from '../../dom/cues';
import type { Page } from '../../dom/page';
import { isFormer, type Shown, statesCondition } from '../../dom/shown';
import { PHRASE } from '../asides';
import { fieldsOf } from '../fields';
import type { PlacedRow } from '../list';
import { BARGAINING } from './words';

const LONGEST_NOTE = 60;
const TWO_WORDS = /\p{L}\s\p{L}/u;
/** Words that follow everyone's price. */
const NO_TERMS = CUE.price | CUE.saving | CUE.gross | CUE.net | CUE.shipping | CUE.buy | CUE.inStock;
const NO_ASKING_PRICE = CUE.regular | CUE.shipping | CUE.saving | CUE.addOn;

const LEAST_NET_SHARE = 0.75;

const mayBeNetOf = (price: number, other: number): boolean => other < price && other >= LEAST_NET_SHARE * price;

/** The cues of each short text of a row, from its first amount on. "Used from £30" and "Ex tax: £25" speak only of their own. */
function cuesFromPrice(page: Page, { elements, name, price }: PlacedRow): number[] {
  const fields = fieldsOf(page, elements).filter(
    ({ text }) => text !== name && text.length <= LONGEST_NOTE && !BARGAINING.test(text),
  );
  const start = fields.findIndex(({ element }) => page.amountsIn(element).length > 0);
  if (start < 0) return [];
  return fields.slice(start).map(({ element, text }, place) => {
    // A tax rate may stand amid the words for tax.
    const cues = cuesIn(text.replace(/\d[\d.,]*\s?%\s/, ''));
    const amounts = page.amountsIn(element);
    if (place === 0 || amounts.length === 0) return cues;
    const statesNetPrice = price && amounts.some(({ value }) => mayBeNetOf(toNumber(price), toNumber(value)));
    return cues & ~(statesNetPrice ? CUE.used | CUE.net : CUE.used);
  });
}

/** The words on one side of it, if they are in its own element, or in one around it that holds no other amount. */
function ownWords(page: Page, { amount, box, wording }: Shown, side: 'before' | 'after'): string {
  const [position, words] = [side === 'before' ? amount.position - 1 : amount.last + 1, wording[side]];
  if (amount[side] !== '' || page.texts.holds(amount.element, position)) return words;
  if (!words) return '';
  return page.amountsIn(commonAncestor(box, page.texts.boxAt(position)).element).length === 1 ? words : '';
}

/** Whether an amount may be what the row costs now. "Regular price" is only called so beside a sale's. */
function stillHolds(shown: Shown): boolean {
  const { isHidden, wording, previous } = shown;
  return !(
    isHidden ||
    isFormer(shown) ||
    wording.leading & NO_ASKING_PRICE ||
    wording.measure ||
    previous?.startsRange
  );
}

/**
 * It is for members, or words such as "by bank transfer" or "Also in paperback" set it apart from a higher price that still holds.
 * This is stricter than a product page's `mayHaveTerms`: that only casts a doubt, where this hides a drop, and cards are full of badges.
 */
function hasTerms(page: Page, { name }: PlacedRow, shown: Shown, amounts: Shown[]): boolean {
  const { amount, wording } = shown;
  if ((wording.leading | wording.attached) & CUE.member) return true;
  // Some shops give the one price of every card a class such as "original-price".
  if (statesCondition(shown) && shown.higher.some((other) => !other.isStruck && !other.wording.leading)) return true;
  const higher = amounts.filter((other) => compareAmounts(other.amount.value, amount.value) > 0 && stillHolds(other));
  return (['before', 'after'] as const).some((side) => {
    const words = ownWords(page, shown, side);
    const isHarmless = cuesIn(words) & NO_TERMS || hasSaleWords(words) || isKnownPhrase(words) || name?.includes(words);
    return TWO_WORDS.test(words) && !isHarmless && higher.some((other) => other.wording[side] !== words);
  });
}

/** "Deposit £40", "Core charge $45": its own text begins with words that call it neither a price nor a sale's. */
function isCalledOtherwise({ amount: { before }, wording }: Shown): boolean {
  return PHRASE.test(before) && !hasSaleWords(before) && !(wording.leading & (NO_TERMS | CUE.from | CUE.regular));
}

const isCalledUsed = ({ wording }: Shown): boolean => ((wording.leading | wording.attached) & CUE.used) !== 0;

function isConditional(page: Page, row: PlacedRow, amounts: Shown[], copies: Shown[]): boolean {
  const isOnTerms = (shown: Shown): boolean =>
    hasTerms(page, row, shown, amounts) || (!row.listPrice && isCalledOtherwise(shown));
  return copies.length > 0 && copies.every(isOnTerms);
}

/** Which rows' prices are for a used item, on a condition, or before tax. `amounts` are each row's, and `copies` those of its price. */
export function rolesOf(page: Page, rows: PlacedRow[], amounts: Shown[][], copies: Shown[][]): Sighting['role'][] {
  const cues = rows.map((row) => cuesFromPrice(page, row));
  const net = new Set(cues.filter((own) => own.some((cue) => cue & CUE.net) && !own.some((cue) => cue & CUE.gross)));
  return rows.map((row, index) => {
    const [own = [], shown = [], ofPrice = []] = [cues[index], amounts[index], copies[index]];
    const [price = 0, next = 0] = own;
    if ((price | next) & CUE.used || ofPrice.some(isCalledUsed)) return 'used';
    // Away from the price, one row's "Exclusive" is a badge.
    const isCalledNet = price & CUE.net || ofPrice.some(({ wording }) => wording.attached & CUE.net);
    if (net.size > rows.length / 2 || (net.has(own) && isCalledNet)) return 'net';
    return isConditional(page, row, shown, ofPrice) ? 'conditional' : undefined;
  });
}
