// A shop may put another kind of price where the picked one stood, such as a trade-in's in place of a used one's.
import { labelKey } from '@/lib/core/chosen-options';
import { A_WORD, LETTERS } from '@/lib/core/letters';
import type { PriceKind, Traits } from '@/lib/core/pick';
import { isSaleLabel } from '@/lib/extract/data/price-words';
import type { Amount } from '@/lib/extract/dom/amounts';
import { commonAncestor } from '@/lib/extract/dom/boxes';
import { CUE, cuesIn } from '@/lib/extract/dom/cues';
import type { Page } from '@/lib/extract/dom/page';
import { describeAmounts, isFormer, type Shown } from '@/lib/extract/dom/shown';
import { endsOwnLine } from '@/lib/extract/dom/wording';

const KINDS: PriceKind[] = ['member', 'used', 'net', 'instalment'];
/** A price, and a struck one before it, may each be written twice. */
const EARLIER_AMOUNTS = 3;
const MOST_TEXTS_IN_BLOCK = 8;
const WORDS = new RegExp(`[${LETTERS}]+`, 'g');
/** Shorter words, such as "with" and "your", are in any label. */
const STEM = 5;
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
function wordsAround(page: Page, amount: Amount): { cues: number; before: string; after: string } {
  const earlier = page.amounts.slice(Math.max(0, amount.index - EARLIER_AMOUNTS), Math.max(0, amount.index));
  const own = describeAmounts(page, [...earlier, amount]).at(-1);
  let first = own;
  while (first?.previous && !first.wording.before && isFormer(first.previous)) {
    if (first.amount.position - first.previous.amount.last > 1) break;
    first = first.previous;
  }
  const { attached = 0, trailing = 0, after = '' } = own?.wording ?? {};
  const { leading = 0, before = '' } = first && isOwnLabel(page, first) ? first.wording : {};
  const cues = leading | attached | (trailing & (CUE.net | CUE.gross));
  const isAfterOwn = amount.after || attached || endsOwnLine(page, amount);
  return { cues: cues & CUE.gross ? cues & ~CUE.net : cues, before, after: isAfterOwn ? after : '' };
}

function labelIn({ cues, before }: ReturnType<typeof wordsAround>): string | undefined {
  const isOwnName = /[:：]$/.test(before) && !(cues & ANY_PRICE) && !isSaleLabel(before);
  return isOwnName ? labelKey(before.replace(/\(.*\)|[\d.,]/g, '')) : undefined;
}

export function calledOf(page: Page, amount: Amount): Pick<Traits, 'kinds' | 'label'> {
  const words = wordsAround(page, amount);
  return { kinds: KINDS.filter((kind) => words.cues & CUE[kind]), label: labelIn(words) };
}

/** An amount's own words, without numbers or marks. */
export function ownWordsOf(page: Page, amount: Amount): string {
  const { before, after } = wordsAround(page, amount);
  return `${before} ${after}`.toLowerCase().match(WORDS)?.join(' ') ?? '';
}

/** Not one that any price may have. */
const isTelling = (word: string): boolean =>
  !(cuesIn(word) & (ANY_PRICE | CUE.net | CUE.buy | CUE.soldOut)) && !isSaleLabel(word);

const stemOf = (word: string): string => word.slice(0, STEM);

function stemsOf(words: string): string[] {
  const telling = words.split(' ').filter((word) => isTelling(word) && (word.length >= STEM || cuesIn(word) !== 0));
  return telling.map(stemOf);
}

/** "Club members" may become "Members until Friday", but not "On your first Autoship order". */
export function mayBeReworded(page: Page, amount: Amount, words = ''): boolean {
  const before = stemsOf(words);
  const now = before.length > 0 ? stemsOf(ownWordsOf(page, amount)) : [];
  return now.length === 0 || now.some((stem) => before.includes(stem));
}

/** "Used, grade A" is not "Used, grade C". */
function isOtherGrade(page: Page, amount: Amount, words: string): boolean {
  const [before, now] = [words, ownWordsOf(page, amount)].map((each) =>
    each.split(' ').filter(isTelling).map(stemOf).join(),
  );
  return before !== '' && now !== '' && before !== now;
}

/** Whether an amount may be called so, and nothing else. One without words has not said otherwise. */
export function mayBeCalled(page: Page, amount: Amount, { kinds, label, words: known }: Traits): boolean {
  if (!kinds) return true;
  if (known && kinds.includes('used') && isOtherGrade(page, amount, known)) return false;
  if (kinds.length > 0 && !mayBeReworded(page, amount, known)) return false;
  const words = wordsAround(page, amount);
  if (label && (labelIn(words) ?? label) !== label) return false;
  const isCalledOtherwise = A_WORD.test(words.before) || Boolean(words.cues & CUE.gross);
  const fits = (kind: PriceKind): boolean =>
    words.cues & CUE[kind] ? kinds.includes(kind) : !(kinds.includes(kind) && isCalledOtherwise);
  return KINDS.every(fits);
}
