// A row is known by its words, since its place changes whenever another is added.
import type { PickedRow, Selectors } from '@/lib/core/pick';
import { isSaleLabel } from '@/lib/extract/data/price-words';
import type { Amount } from '@/lib/extract/dom/amounts';
import type { Box } from '@/lib/extract/dom/boxes';
import { CUE, cuesIn, isKnownPhrase } from '@/lib/extract/dom/cues';
import type { Page } from '@/lib/extract/dom/page';
import { bearsNames, namesAmong } from '@/lib/extract/dom/row-names';
import { headingAmong, isShort, repeatedAround, wordsOf } from '@/lib/extract/dom/rows';
import { shapeOf } from '@/lib/extract/dom/slots';
import { stockIn } from '@/lib/extract/fields/stock';
import { levelSelectors } from './describe';
import { calledOf, mayBeCalled } from './picked-wording';
import { matchesOf } from './selector';

const MOST_TWINS = 20;
const MOST_PARTS = 200;
const LEAST_LIKENESS = 0.35;
const ROW_NAME = 'h2,h3,h4,[type=radio]';

function shapesIn({ boxes }: Page, element: Element): Set<string> {
  const parts = [...element.querySelectorAll(':not(svg,svg *,script,style)')].slice(0, MOST_PARTS);
  return new Set(parts.map((part) => shapeOf(boxes.of(part))));
}

/** The blocks beside it that offer the like. Those of one buy box may share a class too, and little else. */
function twinsOf(page: Page, box: Box): Box[] {
  const own = shapesIn(page, box.element);
  const isTwin = ({ element, className }: Box): boolean => {
    if (page.amountsIn(element).every((amount) => page.isHidden(amount.element))) return false;
    const areNamed = [box.element, element].every((each) => each.querySelector(ROW_NAME));
    const areItems =
      className !== '' &&
      className === box.className &&
      (element.matches('li,tr,article') || [box.element, element].every((each) => stockIn(page, each)));
    if (areNamed || areItems) return true;
    const theirs = shapesIn(page, element);
    const shared = [...own].filter((shape) => theirs.has(shape)).length;
    return shared >= LEAST_LIKENESS * (own.size + theirs.size - shared);
  };
  return [...(box.parent?.element.children ?? [])]
    .map((sibling) => page.boxes.of(sibling))
    .filter((other) => other !== box && shapeOf(other) === shapeOf(box))
    .slice(0, MOST_TWINS)
    .filter(isTwin);
}

/** "Members" beside "Everyone": the kind of price tells them apart, however the shop rewords it. */
function areOtherKinds(page: Page, twins: Box[], amount: Amount): boolean {
  const { kinds } = calledOf(page, amount);
  return twins.every(({ element }) =>
    page.amountsIn(element).every((other) => page.isHidden(other.element) || !mayBeCalled(page, other, { kinds })),
  );
}

/** "Price" over "Sale price", or "incl. VAT", names no offer. */
const isPriceLabel = (word: string): boolean =>
  isSaleLabel(word) || (isKnownPhrase(word) && (cuesIn(word) & (CUE.price | CUE.regular | CUE.gross)) !== 0);

/** The rows around an amount, the outermost first, each with the ways to name it. */
function levelsAround(page: Page, amount: Amount): { box: Box; ways: string[][] }[] {
  // A train is not named after its fares.
  const inner = new Set<string>();
  const levels = repeatedAround(page, amount.element).flatMap((box) => {
    const twins = twinsOf(page, box);
    if (areOtherKinds(page, twins, amount)) return [];
    const others = twins.map((twin) => wordsOf(page, twin));
    const words = wordsOf(page, box).filter((word) => !inner.has(word) && !isPriceLabel(word));
    const ways = namesAmong(words, others, headingAmong(words, box.element));
    if (ways.length === 0) return [];
    for (const word of [words, ...others].flat()) inner.add(word);
    return { box, ways };
  });
  return levels.reverse();
}

/** The ways to name the rows around an amount, the likeliest to last first, each with its innermost row. */
export function* describeRows(page: Page, amount: Amount): Iterable<{ rows: PickedRow[]; row: Element }> {
  const levels = levelsAround(page, amount);
  const short = levels.filter(({ box }) => isShort(page, box));
  // A long block, such as a room with its rates, is named only where the rows in it are not enough.
  for (const used of short.length < levels.length ? [short, levels] : [levels]) {
    const row = used.at(-1)?.box.element;
    const mostWays = Math.max(...used.map(({ ways }) => ways.length));
    for (let way = 0; row && way < mostWays; way++) {
      const rows = used.map(({ box, ways }) => ({
        selectors: levelSelectors(box.element),
        names: ways[way] ?? ways.at(-1) ?? [],
      }));
      yield { rows, row };
    }
  }
}

/** By the first selector that leaves just one. */
function soleAmong(page: Page, selectors: Selectors, isNamed: (element: Element) => boolean): Element | undefined {
  for (const selector of selectors) {
    const named = matchesOf(page.document, selector).filter(isNamed);
    if (named.length === 1) return named[0];
  }
  return undefined;
}

/** The blocks of these rows, wherever they have moved. Null unless each is there once. */
export function locateRows(page: Page, rows: PickedRow[]): Element[] | null {
  const found: Element[] = [];
  for (const { selectors, names } of rows) {
    const outer = found.at(-1);
    const isNamed = (element: Element): boolean =>
      (!outer || (element !== outer && outer.contains(element))) &&
      bearsNames(wordsOf(page, page.boxes.of(element)), names) &&
      !page.isHidden(element);
    const row = soleAmong(page, selectors, isNamed);
    if (!row) return null;
    found.push(row);
  }
  return found;
}
