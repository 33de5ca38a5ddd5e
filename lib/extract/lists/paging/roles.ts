import type { Sighting } from '@/lib/core/list-watch/row';
import { hasSaleWords } from '../../data/name-words';
import { commonAncestor } from '../../dom/boxes';
import { CUE, cuesIn } from '../../dom/cues';
import type { Page } from '../../dom/page';
import { isFormer, isRegular, type Shown } from '../../dom/shown';
import { PHRASE } from '../asides';
import { fieldsOf } from '../fields';
import type { PlacedRow } from '../list';

const LONGEST_NOTE = 60;
/** Words that follow everyone's price. */
const NO_TERMS = CUE.price | CUE.saving | CUE.gross | CUE.net | CUE.shipping | CUE.buy | CUE.inStock;

/** The cues of each short text of a row, from its first amount on. */
function cuesFromPrice(page: Page, { elements, name }: PlacedRow): number[] {
  const fields = fieldsOf(page, elements).filter(({ text }) => text !== name && text.length <= LONGEST_NOTE);
  const start = fields.findIndex(({ element }) => page.amountsIn(element).length > 0);
  // A tax rate may stand amid the words for tax.
  return start < 0 ? [] : fields.slice(start).map(({ text }) => cuesIn(text.replace(/\d[\d.,]*\s?%\s/, '')));
}

/** The words after it are in its own element, or in one around it that holds no other amount. */
function ownsNextWords(page: Page, { amount, box, wording }: Shown): boolean {
  const next = amount.last + 1;
  if (amount.after !== '' || page.texts.holds(amount.element, next)) return true;
  if (next >= page.texts.length || hasSaleWords(wording.after)) return false;
  return page.amountsIn(commonAncestor(box, page.texts.boxAt(next)).element).length === 1;
}

/**
 * It is for members, or words such as "by bank transfer" set it apart from a higher price that still holds. This is stricter
 * than a product page's `mayHaveTerms`: that only casts a doubt, where this hides a drop, and cards are full of badges.
 */
function hasTerms(page: Page, shown: Shown): boolean {
  const { wording, higher } = shown;
  if ((wording.leading | wording.attached) & CUE.member) return true;
  if (!ownsNextWords(page, shown) || !/\p{L}+\s\p{L}/u.test(wording.after) || wording.trailing & NO_TERMS) return false;
  return higher.some(
    (other) => !isFormer(other) && !isRegular(other) && !other.wording.measure && other.wording.after !== wording.after,
  );
}

/** "Deposit £40", "Core charge $45": its own text begins with words that call it neither a price nor a sale's. */
function isCalledOtherwise({ amount: { before }, wording }: Shown): boolean {
  return PHRASE.test(before) && !hasSaleWords(before) && !(wording.leading & (NO_TERMS | CUE.from | CUE.regular));
}

const isCalledUsed = ({ wording }: Shown): boolean => ((wording.leading | wording.attached) & CUE.used) !== 0;

function isConditional(page: Page, { listPrice }: PlacedRow, copies: Shown[]): boolean {
  return (
    copies.length > 0 && copies.every((shown) => hasTerms(page, shown) || (!listPrice && isCalledOtherwise(shown)))
  );
}

/** Which rows' prices are for a used item, on a condition, or before tax. `copies` are those of each row's price. */
export function rolesOf(page: Page, rows: PlacedRow[], copies: Shown[][]): Sighting['role'][] {
  const cues = rows.map((row) => cuesFromPrice(page, row));
  const net = new Set(cues.filter((own) => own.some((cue) => cue & CUE.net) && !own.some((cue) => cue & CUE.gross)));
  return rows.map((row, index) => {
    const own = cues[index] ?? [];
    const [price = 0, next = 0] = own;
    if ((price | next) & CUE.used || copies[index]?.some(isCalledUsed)) return 'used';
    // Away from the price, one row's "Exclusive" is a badge.
    if (net.size > rows.length / 2 || (net.has(own) && price & CUE.net)) return 'net';
    return isConditional(page, row, copies[index] ?? []) ? 'conditional' : undefined;
  });
}
