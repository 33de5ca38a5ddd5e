import { compareNames, type NameMatch, plainName, wordsOf } from '@/lib/core/names';
import type { Box } from './boxes';
import { NAMED } from './names';
import type { Page } from './page';
import { textOf, tidy } from './text';

/** An element that may be the product's name. */
export interface Title {
  page: Page;
  box: Box;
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
const NAMED_TITLES = '[class*="product" i][class*="title" i],[class*="product" i][class*="name" i]';
/** What a shop's template leaves where it has no name: "product_name_4", "{{ title }}". */
export const TEMPLATE_KEY = /^[a-z]+_\w+$|\{\{|\$\{/;
const LEAST_ECHO = 0.7;
export const SEPARATOR = /\s[|–—:·-]\s/;
const HEADING = /^h[1-4]$/;

/** Texts that repeat a part of the tab's title or of the markup's name, or most of whose words do. */
function echoes({ texts }: Page, known: string, shortest: number): Element[] {
  const lowerKnown = known.toLowerCase();
  const found: Element[] = [];
  for (let position = 0; position < texts.length && found.length < MOST_ECHOES; position++) {
    const text = texts.strings[position] as string;
    if (text.length < shortest || text.length > known.length) continue;
    const words = text.toLowerCase().split(' ');
    if (words.filter((word) => lowerKnown.includes(word)).length < words.length * LEAST_ECHO) continue;
    const box = texts.boxAt(position);
    const heading = [box, box.parent, box.parent?.parent].find((above) => above && HEADING.test(above.tag)) ?? box;
    if (!(box.inherited & (NAMED.hidden | NAMED.chrome)) && box.tag !== 'option') found.push(heading.element);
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
  const lower = ['h2', NAMED_TITLES].flatMap((selector) =>
    [...document.querySelectorAll(selector)].slice(0, MOST_HEADINGS).filter((each) => !page.cardOf(each)),
  );
  return new Set([...headings, ...echoes(page, `${tabTitle} ${markupName}`, shortest), ...lower]);
}

/** The tab's title, less the shop's name and whatever else follows a separator. */
export function nameInTab({ document }: Page): string {
  return tidy(document.title).split(SEPARATOR)[0] ?? '';
}

/** A heading's texts up to its price, without those that the page hides, unless it hides them all for an animation. */
function partsOf(page: Page, element: Element, position: number): string[] {
  const { texts, boxes } = page;
  const own = boxes.of(element).inherited;
  const price = page.amountsIn(element).find((amount) => amount.position > position && amount.before.length < 3);
  const [shown, hidden]: [string[], string[]] = [[], []];
  for (let at = position; at !== price?.position && texts.holds(element, at) && at < position + MOST_PARTS; at++) {
    const { data, previousSibling } = texts.nodes[at] as Text;
    // Parts in elements of their own are often lines of their own.
    const part = previousSibling?.nodeName === 'WBR' ? data : ` ${data}`;
    (texts.boxAt(at).inherited & ~own & NAMED.hidden ? hidden : shown).push(part);
  }
  return shown.length > 0 ? shown : hidden;
}

/** The name ends where the markup's or the tab's does, before a code or a button. It starts after a label. */
function nameOf(parts: string[], tabTitle: string, known: string[]): string {
  const [label = '', next = ''] = parts.slice(0, 2).map(tidy);
  const isLabel =
    label.includes(' ') &&
    next.length > label.length &&
    tabTitle.startsWith(next.slice(0, 20)) &&
    !tabTitle.includes(label);
  let name = '';
  for (const part of parts.slice(isLabel ? 1 : 0)) {
    const isOver = name && known.includes(plainName(name)) && !plainName(tabTitle).includes(plainName(name + part));
    if (isOver) break;
    name += part;
  }
  return tidy(name).replace(/ [|–—:·-]$/, '');
}

/** In page order. */
export function possibleTitles(page: Page, markupName = ''): Title[] {
  const tabTitle = tidy(page.document.title);
  const [inTab, inMarkup] = [wordsOf(tabTitle), wordsOf(markupName)];
  const known = [markupName, nameInTab(page)].map(plainName);
  // A frame has a title of its own.
  const titleOver = ({ ownerDocument }: Element): Set<string> =>
    ownerDocument === page.document ? inTab : wordsOf(ownerDocument.title);
  return [...candidateElements(page, tabTitle, markupName)]
    .flatMap((element) => {
      const position = page.texts.positionOf(element);
      const text = nameOf(partsOf(page, element, position), tabTitle, known);
      if (text.length < 2 || text.length > LONGEST_NAME || TEMPLATE_KEY.test(text)) return [];
      const [box, words] = [page.boxes.of(element), wordsOf(text)];
      const [toTabTitle, toMarkup] = [compareNames(words, titleOver(element)), compareNames(words, inMarkup)];
      return { page, box, position, text, words, toTabTitle, toMarkup };
    })
    .sort((a, b) => a.position - b.position)
    .map((title, order) => ({ ...title, order }));
}
