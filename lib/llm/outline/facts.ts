import type { Page } from '@/lib/extract/dom/page';
import type { Line } from './lines';
import { writtenWords } from './mask';
import { recurringLines } from './slots';

const LABELLED = /^[^\d:：,]{2,24}[:：]/;
const LONGEST_LABEL = 40;

/** The label that a line gives to a fact: a table's heading, a term, or a few words before a colon. */
export function labelIn({ element, text }: Line): string {
  const isTerm = text.length <= LONGEST_LABEL && element.closest('th,dt,td:first-child:not(:last-child)');
  return isTerm ? text : (LABELLED.exec(text)?.[0] ?? '');
}

/** Where a fact about the product may be: in its tables and lists, after a label, or beside a word of the question. */
export function factLines(page: Page, lines: Line[], about: string): Line[] {
  const own = lines.filter(({ element }) => !page.cardOf(element));
  const recurring = new Set(recurringLines(own));
  // Short words of an alphabet, such as "the", are in any sentence.
  const asked = writtenWords(about.toLowerCase()).filter((word) => word.length > 3 || /\p{Lo}/u.test(word));
  const mentions = ({ text }: Line): boolean => asked.some((word) => text.toLowerCase().includes(word));
  const isBareLabel = (line: Line | undefined): boolean =>
    line !== undefined && (labelIn(line) === line.text || (mentions(line) && writtenWords(line.text).length <= 2));
  return own.filter(
    (line, index) =>
      recurring.has(line) ||
      line.element.closest('li,tr') ||
      labelIn(line) ||
      mentions(line) ||
      isBareLabel(own[index - 1]),
  );
}
