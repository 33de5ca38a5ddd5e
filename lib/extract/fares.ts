// A train with a saver and a flexible fare has no one price: the next fare's would stand in for one that sells out.
import { A_LETTER } from '@/lib/core/letters';
import { isSaleLabel } from './data/price-words';
import type { Box } from './dom/boxes';
import { CUE, cuesIn } from './dom/cues';
import type { Page } from './dom/page';
import { namesAlone } from './dom/row-names';
import { headingAmong, wordsOf } from './dom/rows';
import { shapeOf } from './dom/slots';
import { stockInRow } from './fields/row-stock';

export interface Fare {
  element: Element;
  words: string[];
  /** Those of its words that name it. */
  heading: string[];
}

const NO_FARE = CUE.price | CUE.regular | CUE.from | CUE.gross | CUE.net | CUE.shipping | CUE.total | CUE.instalment;

/** A block that opens with a name, and not with a word for a price. */
function asFare(page: Page, box: Box): Fare[] {
  const { element } = box;
  const words = wordsOf(page, box);
  const [name = ''] = words;
  const isNamed = name === page.texts.strings[page.texts.positionOf(element)] && A_LETTER.test(name);
  if (!isNamed || cuesIn(name) & NO_FARE || isSaleLabel(name)) return [];
  return [{ element, words, heading: namesAlone(words, headingAmong(words, element)) }];
}

/** The innermost first. */
function faresAround(page: Page, element: Element, row: Element): Fare[] {
  const fares: Fare[] = [];
  for (let box: Box | null = page.boxes.of(element); box && box.element !== row; box = box.parent) {
    fares.push(...asFare(page, box));
  }
  return fares;
}

export function fareAround(page: Page, element: Element, row: Element): Fare | undefined {
  return faresAround(page, element, row)[0];
}

/** The fare and its like neighbours that have a price or are sold out. */
function withTwins(page: Page, { element }: Fare): Fare[] {
  const shape = shapeOf(page.boxes.of(element));
  return [...(element.parentElement?.children ?? [])]
    .filter((other) => page.amountsIn(other).length > 0 || stockInRow(page, other) === 'OutOfStock')
    .map((other) => page.boxes.of(other))
    .flatMap((box) => (shapeOf(box) === shape ? asFare(page, box) : []));
}

/** A row's fares, where it has several. */
export function faresIn(page: Page, row: Element): Fare[] {
  const groups = page.amountsIn(row).flatMap(
    ({ element }) =>
      faresAround(page, element, row)
        .map((fare) => withTwins(page, fare))
        .find(({ length }) => length > 1) ?? [],
  );
  const fares = [...new Map(groups.map((fare) => [fare.element, fare])).values()];
  return new Set(fares.map(({ heading }) => heading.join())).size > 1 ? fares : [];
}
