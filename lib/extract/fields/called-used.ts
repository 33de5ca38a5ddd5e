import { CUE, cuesIn } from '../dom/cues';
import type { Evidence } from '../evidence';
import type { Ranked } from '../rank/ranking';

const LONGEST_LABEL = 30;
/** How many texts from the price a line such as "Condition: Used" may stand. */
const NEARBY = 6;

/** Whether the title, a label right beside the price or a named fact near it says "used", "refurbished" or the like. */
export function isCalledUsed({ page, landmarks }: Evidence, { appearance }: Ranked): boolean {
  const { texts } = page;
  const amount = appearance?.shown.amount;
  const [from, to] = amount ? [Math.max(amount.position - NEARBY, 0), amount.last + NEARBY + 1] : [0, 0];
  const labels = texts.strings.slice(from, to).filter((text, index) => {
    const position = from + index;
    const isBeside = position + 1 === amount?.position || position - 1 === amount?.last;
    // The colon is in this text, or ends the one before.
    const isNamedFact = /[:：]./.test(text) || /[:：]$/.test(texts.strings[position - 1] ?? '');
    // With a number, as in "3 used offers", it speaks of other offers.
    const isLabel = (isBeside || isNamedFact) && text.length <= LONGEST_LABEL && !/\d/.test(text);
    return isLabel && !page.isHidden(texts.elementAt(position));
  });
  return [landmarks.title?.text ?? '', ...labels].some((text) => cuesIn(text) & CUE.used);
}
