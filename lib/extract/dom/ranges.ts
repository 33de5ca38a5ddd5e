import { compareAmounts } from '@/lib/core/money/money';
import type { Amount } from './amounts';
import { CUE, cuesIn } from './cues';
import type { Page } from './page';
import type { Wording } from './wording';

const UP_TO = /^(?:[-–—]|to\b|through\b|bis\b|à|(?:a|até|através|hasta|tot|till?|do|до)(?:$| \D{0,3}\d))/;
const UP_TO_DATE = /^[^\s\d–—-]+ \d/;
const NAME_AT_END = / [A-Z]\S*[a-z]\S*$/;
/** As all that a price's text says, these mean "from". Before a lower price they open a reduction. */
const FROM_ALONE = /^(?:von|da|du)$/i;

/** A shop hides its "from" once an option is chosen. */
function showsFrom(page: Page, { before, position, element }: Amount, { before: label, leading }: Wording): boolean {
  if (!(leading & CUE.from)) return false;
  if (before !== '') return true;
  // "From: Kiln | item 1187" is a line of its own.
  if (/[:|].*\d$/.test(label)) return false;
  // "Ships from China" and "From shop Kiln" go on to say from where.
  const [name = ''] = NAME_AT_END.exec(label) ?? [];
  if (name && cuesIn(label.slice(0, -name.length)) & CUE.from && cuesIn(name) === 0) return false;
  return !page.isHidden(page.texts.elementAt(position - 1)) || page.isHidden(element);
}

/** Whether an amount is the low end of a range: "from 20", or "20 – 30". */
export function startsRange(page: Page, amount: Amount, wording: Wording): boolean {
  return (
    showsFrom(page, amount, wording) ||
    (FROM_ALONE.test(amount.before) && !amount.after) ||
    /^(?:[~～〜起]|から|より|부터)/.test(wording.after) ||
    runsToNext(page, amount)
  );
}

/** "20 – 30", or "20 to 30". */
export function runsToNext(page: Page, amount: Amount): boolean {
  const next = page.amounts[amount.index + 1];
  if (!next || next.position - amount.last > 2 || compareAmounts(next.value, amount.value) <= 0) return false;
  const beforeNext = (next.position - amount.last === 2 ? page.texts.strings[amount.last + 1] : next.before) ?? '';
  // A stray dash, with "More options from" and another amount on the next line.
  if (amount.after && next.position > amount.last && cuesIn(beforeNext) & CUE.from) return false;
  // "till 31 January" says when a sale ends.
  if (next.position > amount.last && UP_TO_DATE.test(amount.after)) return false;
  return UP_TO.test(amount.after || beforeNext);
}
