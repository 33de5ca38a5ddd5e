import { compareNames, type NameMatch, wordsOf } from '@/lib/core/names';
import { type Box, wordsNear } from './boxes';
import { NAMED } from './names';
import type { Page } from './page';
import { textOf, tidy } from './text';

/** An element that may be the product's name. */
export interface Title {
  page: Page;
  box: Box;
  /** The class names of its element and the parent, as bits of `NAMED`. */
  close: number;
  position: number;
  text: string;
  words: Set<string>;
  toTabTitle: NameMatch;
  toMarkup: NameMatch;
  /** How many others come before it. */
  order: number;
}

const MOST_HEADINGS = 8;
const MOST_PARTS = 100;
const MOST_ECHOES = 12;
export const LONGEST_NAME = 300;
const LOWER_TITLES = 'h2,[class*=product-title],[class*=product__title],[class*=product-name]';
export const HEADING = /^h[1-4]$/;

/** Texts that repeat a part of the tab's title or of the markup's name. */
function echoes({ texts }: Page, known: string, shortest: number): Element[] {
  const lowerKnown = known.toLowerCase();
  const found: Element[] = [];
  for (let position = 0; position < texts.length && found.length < MOST_ECHOES; position++) {
    const text = texts.strings[position] as string;
    if (text.length < shortest || text.length > known.length || !lowerKnown.includes(text.toLowerCase())) continue;
    const box = texts.boxAt(position);
    const heading = [box, box.parent, box.parent?.parent].find((above) => above && HEADING.test(above.tag)) ?? box;
    if (!(box.inherited & NAMED.hidden) && box.tag !== 'option') found.push(heading.element);
  }
  return found;
}

/** As a shop's logo does. */
export function linksHome(element: Element): boolean {
  return (element.closest('a') ?? element.querySelector('a'))?.getAttribute('href') === '/';
}

function candidateElements(page: Page, tabTitle: string, markupName: string): Set<Element> {
  const { document, marketplace } = page;
  const framed = [...document.getElementsByTagName('iframe')].flatMap(
    ({ contentDocument }) => contentDocument?.querySelector('h1') ?? [],
  );
  const headings = [...page.headings, ...framed, ...(marketplace ? document.querySelectorAll(marketplace.title) : [])];
  const isPlainlyIt = (heading: Element): boolean => {
    const { inOther, coversOther } = compareNames(textOf(heading), markupName || tabTitle);
    return inOther > 0.8 && coversOther > 0.5 && !page.isHidden(heading) && !linksHome(heading);
  };
  if (headings.some(isPlainlyIt)) return new Set(headings);
  const shortest = Math.max(4, Math.min(tabTitle.length / 5, markupName.length || Infinity));
  const lower = [...document.querySelectorAll(LOWER_TITLES)]
    .slice(0, MOST_HEADINGS)
    .filter((each) => !page.cardOf(each));
  return new Set([...headings, ...echoes(page, `${tabTitle} ${markupName}`, shortest), ...lower]);
}

/** A heading's text, without what the page hides, a label before the name, or a price after it. */
function nameIn(page: Page, element: Element, position: number, tabTitle: string): string {
  const { texts, boxes } = page;
  const own = boxes.of(element).inherited;
  const price = page.amountsIn(element).find((amount) => amount.position > position && amount.before.length < 3);
  const parts: string[] = [];
  for (let at = position; at !== price?.position && texts.holds(element, at) && parts.length < MOST_PARTS; at++) {
    const node = texts.nodes[at] as Text;
    if (texts.boxAt(at).inherited & ~own & NAMED.hidden) continue;
    // Parts in elements of their own are often lines of their own.
    parts.push(node.previousSibling?.nodeName === 'WBR' ? node.data : ` ${node.data}`);
  }
  const [label = '', next = ''] = parts.slice(0, 2).map(tidy);
  const isLabel =
    label.includes(' ') &&
    next.length > label.length &&
    tabTitle.startsWith(next.slice(0, 20)) &&
    !tabTitle.includes(label);
  return tidy(parts.slice(isLabel ? 1 : 0).join(''));
}

/** In page order. */
export function possibleTitles(page: Page, markupName = ''): Title[] {
  const tabTitle = tidy(page.document.title);
  const [inTab, inMarkup] = [wordsOf(tabTitle), wordsOf(markupName)];
  // A frame has a title of its own.
  const titleOver = ({ ownerDocument }: Element): Set<string> =>
    ownerDocument === page.document ? inTab : wordsOf(ownerDocument.title);
  return [...candidateElements(page, tabTitle, markupName)]
    .flatMap((element) => {
      const position = page.texts.positionOf(element);
      const text = nameIn(page, element, position, tabTitle);
      if (text.length < 2 || text.length > LONGEST_NAME) return [];
      const [box, words] = [page.boxes.of(element), wordsOf(text)];
      const [toTabTitle, toMarkup] = [compareNames(words, titleOver(element)), compareNames(words, inMarkup)];
      return { page, box, close: wordsNear(box, 2), position, text, words, toTabTitle, toMarkup };
    })
    .sort((a, b) => a.position - b.position)
    .map((title, order) => ({ ...title, order }));
}
