import type { Page } from '@/lib/extract/dom/page';
import type { Line } from './lines';
import { repeatedLines } from './runs';
import { estimateTokens } from './text';

const BUDGET_TOKENS = 1300;
const MOST_TITLES = 4;
const LONGEST_ASIDE = 70;
// How much nearer to the product's name a line counts as, or how much further.
const AMOUNT_PULL = 12;
const LABEL_PULL = 6;
const REPEAT_PUSH = 8;
const ABOVE_PUSH = 3;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{sc=Han}|[\p{L}\p{N}]+/gu) ?? [];

/** The positions of the lines that may be the product's name: top headings, and those most like the page's title. */
function titlePositions(page: Page, lines: Line[]): number[] {
  const title = new Set(wordsOf(page.document.title));
  const likeness = ({ element, text }: Line): number => {
    const words = new Set(wordsOf(text));
    const shared = [...words].filter((word) => title.has(word)).length;
    const rank = element.closest('h1') ? 0.6 : element.closest('h2,h3') ? 0.1 : 0;
    return (2 * shared) / (words.size + title.size || 1) + rank;
  };
  return lines
    .map((line, position) => ({ position, score: likeness(line) }))
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, rank) => rank === 0 || (rank < MOST_TITLES && score > 0.3))
    .map(({ position }) => position);
}

/** What a reader needs to tell a product's name, price and stock: the lines around its name, and the page's amounts. */
export function essentialLines(page: Page, lines: Line[]): Line[] {
  const titles = titlePositions(page, lines);
  const repeated = repeatedLines(page, lines);
  const isOwnAmount = (line: Line | undefined): boolean => Boolean(line?.hasAmount && !page.cardOf(line.element));

  function remoteness(line: Line, position: number): number {
    if (titles.includes(position)) return 0;
    const distances = titles.map(
      (title, rank) => (rank + 1) * Math.max(position - title, (title - position) * ABOVE_PUSH),
    );
    const distance = Math.min(...distances);
    const isLabel = isOwnAmount(lines[position + 1]) || isOwnAmount(lines[position - 1]);
    const pull = isOwnAmount(line) ? AMOUNT_PULL : isLabel ? LABEL_PULL : 1;
    if (!repeated.has(line)) return distance / pull;
    return pull > 1 ? (distance * REPEAT_PUSH) / pull / 2 : Number.POSITIVE_INFINITY;
  }

  const ranked = lines
    .map((line, position) => ({ ...line, position, remoteness: remoteness(line, position) }))
    .filter((line) => Number.isFinite(line.remoteness))
    .sort((a, b) => a.remoteness - b.remoteness);
  const kept: typeof ranked = [];
  let tokens = 0;
  for (const line of ranked) {
    const isWanted = line.remoteness === 0 || line.hasAmount || line.text.length <= LONGEST_ASIDE;
    const text = isWanted ? line.text : `${line.text.slice(0, LONGEST_ASIDE)}…`;
    tokens += estimateTokens(text);
    if (tokens > BUDGET_TOKENS) break;
    kept.push({ ...line, text });
  }
  return kept.sort((a, b) => a.position - b.position);
}
