// A row is known by its words, since its place changes whenever another is added.
import type { PickedRow } from '@/lib/core/pick';
import { isSaleLabel } from '@/lib/extract/data/price-words';
import type { Amount } from '@/lib/extract/dom/amounts';
import type { Box } from '@/lib/extract/dom/boxes';
import { CUE, cuesIn, isKnownPhrase } from '@/lib/extract/dom/cues';
import type { Page } from '@/lib/extract/dom/page';
import { headingAmong, isShort, namesAmong, repeatedAround, wordsOf } from '@/lib/extract/dom/rows';
import { shapeOf } from '@/lib/extract/dom/slots';
import { priceIn } from '@/lib/extract/rank/price-in';
import { levelSelectors } from './describe';
import { calledOf, mayBeCalled } from './picked-wording';
import { matchesOf } from './selector';

const MOST_ROWS = 300;
const MOST_TWINS = 20;
const MOST_PARTS = 200;
const LEAST_LIKENESS = 0.35;
const OF_ANY_PRICE = CUE.price | CUE.regular | CUE.gross;
const ROW_NAME = 'h2,h3,h4,[type=radio]';

function shapesIn({ boxes }: Page, element: Element): Set<string> {
  const parts = [...element.querySelectorAll(':not(svg,svg *,script,style)')].slice(0, MOST_PARTS);
  return new Set(parts.map((part) => shapeOf(boxes.of(part))));
}

/** The blocks beside it that offer the like. Those of one buy box may share a class too, and little else. */
function twinsOf(page: Page, box: Box): Box[] {
  const own = shapesIn(page, box.element);
  const isTwin = ({ element }: Box): boolean => {
    if (page.amountsIn(element).every((amount) => page.isHidden(amount.element))) return false;
    const theirs = shapesIn(page, element);
    const shared = [...own].filter((shape) => theirs.has(shape)).length;
    const areNamed = [box.element, element].every((each) => each.querySelector(ROW_NAME));
    return areNamed || shared >= LEAST_LIKENESS * (own.size + theirs.size - shared);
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
  return twins.every(({ element }) => {
    const other = priceIn(page, element)?.amount;
    return other && !mayBeCalled(page, other, { kinds });
  });
}

function namesOf(page: Page, box: Box, twins: Box[]): string[][] {
  // "Price" over "Sale price", or "incl. VAT", names no offer.
  const words = wordsOf(page, box).filter(
    (word) => !(isKnownPhrase(word) && cuesIn(word) & OF_ANY_PRICE) && !isSaleLabel(word),
  );
  const theirs = twins.map((twin) => wordsOf(page, twin));
  return twins.length > 0 ? namesAmong(words, theirs, headingAmong(words, box.element)) : [];
}

/** The ways to name the rows around an amount, the likeliest to last first, each with its innermost row. */
export function* describeRows(page: Page, amount: Amount): Iterable<{ rows: PickedRow[]; row: Element }> {
  const levels = repeatedAround(page, amount.element)
    .reverse()
    .flatMap((box) => {
      const twins = twinsOf(page, box);
      const names = namesOf(page, box, twins);
      return names.length === 0 || areOtherKinds(page, twins, amount) ? [] : { box, names };
    });
  // A long block, such as a room with its rates, is named only where the rows in it are not enough.
  for (const used of [levels.filter(({ box }) => isShort(page, box)), levels]) {
    const row = used.at(-1)?.box.element;
    if (!row) continue;
    for (const way of [0, 1, -1]) {
      const rows = used.map(({ box, names }) => ({
        selectors: levelSelectors(box.element),
        names: names.at(way) ?? names[0] ?? [],
      }));
      yield { rows, row };
    }
  }
}

/** The blocks of these rows, wherever they have moved. Null unless each is there once. */
export function locateRows(page: Page, rows: PickedRow[]): Element[] | null {
  const found: Element[] = [];
  for (const { selectors, names } of rows) {
    const outer = found.at(-1);
    const isNamed = (element: Element): boolean => {
      const words = page.isHidden(element) ? [] : wordsOf(page, page.boxes.of(element));
      return names.every((name) => words.includes(name));
    };
    const named = selectors.map((selector) =>
      matchesOf(page.document, selector)
        .filter((element) => !outer || (element !== outer && outer.contains(element)))
        .slice(0, MOST_ROWS)
        .filter(isNamed),
    );
    const [row] = named.find(({ length }) => length === 1) ?? [];
    if (!row) return null;
    found.push(row);
  }
  return found;
}
