import { compareNames, wordsOf } from '@/lib/core/names';
import { wordsNear } from '@/lib/extract/dom/boxes';
import { CUE, cuesIn } from '@/lib/extract/dom/cues';
import { NAMED } from '@/lib/extract/dom/names';
import type { Page } from '@/lib/extract/dom/page';
import type { Line } from './lines';
import type { Mask } from './mask';
import { estimateTokens } from './text';

const BUDGET_TOKENS = 600;
const LONGEST_LABEL = 70;
const NAME_IN_TAB_TITLE = 0.7;
const NAME_COVERS_TAB_TITLE = 0.25;
const OFFER_CUES = CUE.buy | CUE.soldOut | CUE.inStock | CUE.notify | CUE.withheld | CUE.related;
// Written like a price, though with no sign that the reader knows.
const CENTS = /^\D{0,6}\d[\d\s.,']*[.,](?:\d\d|[-–])\D{0,6}$/;
/** How many lines from the product's name each kind of line is still wanted. An amount and its label are at any distance. */
const REACH = { amount: 600, name: 300, label: 200, stock: 120, heading: 40, button: 30 };
const ABOVE_PUSH = 3;

type Role = keyof typeof REACH;

/** What tells a product's name, price and stock: headings, amounts with their labels, stock lines and buttons. */
export function essentialLines(page: Page, lines: Line[], titles: Line[], mask: Mask): Line[] {
  const origin = titles[0] ? lines.indexOf(titles[0]) : 0;
  const isOthers = ({ element }: Line): boolean => page.cardOf(element)?.contains(titles[0]?.element ?? null) === false;
  const isAmount = (line: Line | undefined): boolean =>
    line !== undefined && (line.hasAmount || CENTS.test(line.text)) && !isOthers(line);

  const tabTitle = wordsOf(page.document.title);
  const mayBeName = (text: string): boolean => {
    const { inOther, coversOther } = compareNames(text, tabTitle);
    return inOther >= NAME_IN_TAB_TITLE && coversOther >= NAME_COVERS_TAB_TITLE;
  };

  function roleOf(line: Line, position: number): Role | null {
    const { element, text } = line;
    if (isAmount(line)) return 'amount';
    if (isOthers(line)) return null;
    if (element.closest('h1') || mayBeName(text)) return 'name';
    if (element.closest('h2,h3')) return 'heading';
    if (text.length > LONGEST_LABEL) return null;
    if (isAmount(lines[position - 1]) || isAmount(lines[position + 1])) return 'label';
    if (cuesIn(text) & OFFER_CUES || wordsNear(page.boxes.of(element), 2) & NAMED.stock) return 'stock';
    return element.closest('button') ? 'button' : null;
  }

  function remotenessOf(line: Line, position: number): number {
    if (titles.includes(line)) return 0;
    const role = roleOf(line, position);
    if (!role) return Infinity;
    const remoteness = Math.max(position - origin, (origin - position) * ABOVE_PUSH) / REACH[role];
    if (role === 'amount') return remoteness;
    const { kept, withheld } = mask(line);
    return kept > withheld && (remoteness <= 1 || role === 'label') ? remoteness : Infinity;
  }

  const ranked = lines
    .map((line, position) => ({ line, remoteness: remotenessOf(line, position) }))
    .filter(({ remoteness }) => Number.isFinite(remoteness))
    .sort((a, b) => a.remoteness - b.remoteness);
  const chosen = new Set<Line>();
  let tokens = 0;
  for (const { line } of ranked) {
    tokens += estimateTokens(line.text);
    if (tokens > BUDGET_TOKENS) break;
    chosen.add(line);
  }
  return lines.filter((line) => chosen.has(line));
}
