import { CUE, cuesIn } from '../dom/cues';
import type { Evidence } from '../evidence';
import type { Ranked } from '../rank/ranking';

const LONGEST_LABEL = 30;

/** Whether the title, or a label right beside the price, says "used", "refurbished" or the like. */
export function isCalledUsed({ page, landmarks }: Evidence, { appearance }: Ranked): boolean {
  const { texts } = page;
  const amount = appearance?.shown.amount;
  const labels = (amount ? [amount.position - 1, amount.last + 1] : []).flatMap((position) => {
    const text = texts.strings[position];
    // With a number, as in "3 used offers", it speaks of other offers.
    const isLabel = text && text.length <= LONGEST_LABEL && !/\d/.test(text);
    return isLabel && !page.isHidden(texts.elementAt(position)) ? text : [];
  });
  return [landmarks.title?.text ?? '', ...labels].some((text) => cuesIn(text) & CUE.used);
}
