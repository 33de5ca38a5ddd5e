// A shop may put another kind of price where the picked one stood, such as a trade-in's in place of a used one's.
import { labelKey } from '@/lib/core/chosen-options';
import { A_WORD } from '@/lib/core/letters';
import type { PriceKind, Traits } from '@/lib/core/pick';
import { isSaleLabel } from '@/lib/extract/data/price-words';
import type { Amount } from '@/lib/extract/dom/amounts';
import { commonAncestor } from '@/lib/extract/dom/boxes';
import { CUE } from '@/lib/extract/dom/cues';
import type { Page } from '@/lib/extract/dom/page';
import { describeAmounts, isFormer, type Shown } from '@/lib/extract/dom/shown';

export type Called = Pick<Traits, 'kinds' | 'label'>;

const KINDS: PriceKind[] = ['member', 'used', 'net', 'instalment'];
/** A price, and a struck one before it, may each be written twice. */
const EARLIER_AMOUNTS = 3;
const MOST_TEXTS_IN_BLOCK = 8;
/** A label with these changes when a sale begins. */
const ANY_PRICE = CUE.price | CUE.regular | CUE.gross | CUE.from | CUE.former | CUE.saving;

/** "Members get early access" may be the line above any price. A label shares a small block with its amount. */
function isOwnLabel({ texts }: Page, { amount, box, wording }: Shown): boolean {
  if (amount.before || /[:：]$/.test(wording.before)) return true;
  const position = texts.strings.lastIndexOf(wording.before, amount.position);
  if (position < 0) return false;
  const { element } = commonAncestor(box, texts.boxAt(position));
  const [from, to] = texts.spanOf(element, amount.position);
  return from === position && to - from <= MOST_TEXTS_IN_BLOCK && !element.querySelector('h1');
}

/** A struck price may stand between an amount and its label. */
function wordsAround(page: Page, amount: Amount): { cues: number; before: string } {
  const earlier = page.amounts.slice(Math.max(0, amount.index - EARLIER_AMOUNTS), Math.max(0, amount.index));
  const own = describeAmounts(page, [...earlier, amount]).at(-1);
  let first = own;
  while (first?.previous && !first.wording.before && isFormer(first.previous)) {
    if (first.amount.position - first.previous.amount.last > 1) break;
    first = first.previous;
  }
  const { attached = 0, trailing = 0 } = own?.wording ?? {};
  const { leading = 0, before = '' } = first && isOwnLabel(page, first) ? first.wording : {};
  const cues = leading | attached | (trailing & (CUE.net | CUE.gross));
  return { cues: cues & CUE.gross ? cues & ~CUE.net : cues, before };
}

function labelIn({ cues, before }: ReturnType<typeof wordsAround>): string | undefined {
  const isOwnName = /[:：]$/.test(before) && !(cues & ANY_PRICE) && !isSaleLabel(before);
  return isOwnName ? labelKey(before.replace(/\(.*\)|[\d.,]/g, '')) : undefined;
}

export function calledOf(page: Page, amount: Amount): Called {
  const words = wordsAround(page, amount);
  return { kinds: KINDS.filter((kind) => words.cues & CUE[kind]), label: labelIn(words) };
}

/** Whether an amount may be called so, and nothing else. One without words has not said otherwise. */
export function mayBeCalled(page: Page, amount: Amount, { kinds, label }: Called): boolean {
  if (!kinds) return true;
  const words = wordsAround(page, amount);
  if (label && (labelIn(words) ?? label) !== label) return false;
  const isCalledOtherwise = A_WORD.test(words.before) || Boolean(words.cues & CUE.gross);
  const fits = (kind: PriceKind): boolean =>
    words.cues & CUE[kind] ? kinds.includes(kind) : !(kinds.includes(kind) && isCalledOtherwise);
  return KINDS.every(fits);
}
