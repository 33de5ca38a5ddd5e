import { wordsNear } from '@/lib/extract/dom/boxes';
import { CUE, cuesIn } from '@/lib/extract/dom/cues';
import { NAMED } from '@/lib/extract/dom/names';
import type { Page } from '@/lib/extract/dom/page';
import type { Line } from './lines';
import type { Mask } from './mask';

const MOST_WORDS_OF_A_LABEL = 4;
const KIND_OF_PRICE = CUE.price | CUE.former | CUE.regular | CUE.from | CUE.net | CUE.gross | CUE.member;

/**
 * The lines of sentences that hold an amount and do not call it a price. A shop puts a price beside a short label.
 * It takes a sentence to tell shoppers of their credit, their card or their last order.
 */
export function moneySentences(page: Page, lines: Line[], mask: Mask): Set<Line> {
  const byElement = new Map(lines.map((line) => [line.element, line]));
  const found = new Set<Line>();
  for (const line of lines) {
    if (!line.hasAmount || line.element.closest('h1') || wordsNear(page.boxes.of(line.element), 2) & NAMED.price)
      continue;
    const around = line.element.matches('b,strong,em,i,span,a') && byElement.get(line.element.parentElement as Element);
    const sentence = around ? [around, line] : [line];
    const words = sentence.map(mask).reduce((total, { kept, withheld }) => total + kept + withheld, 0);
    if (words <= MOST_WORDS_OF_A_LABEL || sentence.some(({ text }) => cuesIn(text) & KIND_OF_PRICE)) continue;
    for (const part of sentence) found.add(part);
  }
  return found;
}
