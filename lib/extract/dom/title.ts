import { compareNames, type NameMatch, wordsOf } from '@/lib/core/names';
import { type Box, wordsNear } from './boxes';
import { headingText } from './heading-text';
import { NAMED } from './names';
import type { Page } from './page';
import { linksHome, openGraphTag, productPart } from './shop-name';
import { textOf } from './text';

/** An element that may be the product's name. */
export interface Title {
  page: Page;
  box: Box;
  position: number;
  text: string;
  words: Set<string>;
  /** The tab's title, less the shop's name. */
  tabTitle: string;
  toTabTitle: NameMatch;
  toMarkup: NameMatch;
  /** How many others come before it. */
  order: number;
}

const MOST_HEADINGS = 8;
const MOST_ECHOES = 12;
export const LONGEST_NAME = 300;
const NAMED_TITLES = '[class*="product" i][class*="title" i],[class*="product" i][class*="name" i]';
/** What a shop's template leaves where it has no name: "product_name_4", "product.meta.title", "{{ title }}". */
export const TEMPLATE_KEY = /^[a-z]+_\w+$|^(?:[a-z]+\.)+\w*(?:[tT]itle|[nN]ame)$|\{\{|\$\{/;
const LEAST_ECHO = 0.7;
const ECHOED_WORD = /[^\s,®™-]+/g;
const HEADING = /^h[1-4]$/;

/** Texts that repeat a part of the tab's title or of the markup's name, or most of whose words do. */
function echoes({ texts }: Page, known: string, shortest: number): Element[] {
  const lowerKnown = known.toLowerCase();
  const found: Element[] = [];
  for (let position = 0; position < texts.length && found.length < MOST_ECHOES; position++) {
    const text = texts.strings[position] as string;
    if (text.length < shortest || text.length > known.length) continue;
    const words = text.toLowerCase().match(ECHOED_WORD) ?? [text];
    if (words.filter((word) => lowerKnown.includes(word)).length < words.length * LEAST_ECHO) continue;
    const box = texts.boxAt(position);
    const heading = [box, box.parent, box.parent?.parent].find((above) => above && HEADING.test(above.tag)) ?? box;
    // A block around the whole product may be named for the sidebar next to it.
    const isAside = box.inherited & NAMED.hidden || wordsNear(box, 6) & NAMED.chrome || box.tag === 'option';
    if (!isAside) found.push(heading.element);
  }
  return found;
}

function candidateElements(page: Page, tabTitle: string, markupName: string): Set<Element> {
  const { document, marketplace } = page;
  const framed = [...document.getElementsByTagName('iframe')].flatMap(
    ({ contentDocument }) => contentDocument?.querySelector('h1') ?? [],
  );
  const headings = [...page.headings, ...framed, ...(marketplace ? document.querySelectorAll(marketplace.title) : [])];
  const isPlainlyIt = (heading: Element): boolean => {
    const { inOther, coversOther } = compareNames(textOf(heading), markupName || tabTitle);
    return inOther > 0.8 && coversOther > 0.5 && !page.isHidden(heading) && !linksHome(heading, page);
  };
  if (headings.some(isPlainlyIt)) return new Set(headings);
  const shortest = Math.max(4, Math.min(tabTitle.length / 5, markupName.length || Infinity));
  const lower = ['h2', NAMED_TITLES].flatMap((selector) =>
    [...document.querySelectorAll(selector)].slice(0, MOST_HEADINGS).filter((each) => !page.cardOf(each)),
  );
  return new Set([...headings, ...echoes(page, `${tabTitle} ${markupName}`, shortest), ...lower]);
}

/** In page order. */
export function possibleTitles(page: Page, markupName?: string): Title[] {
  const stated = markupName ?? productPart(openGraphTag(page, 'title'), page);
  const tabTitle = productPart(page.document.title, page);
  const [inTab, inMarkup] = [wordsOf(tabTitle), wordsOf(stated)];
  // A frame has a title of its own.
  const titleOver = ({ ownerDocument }: Element): Set<string> =>
    ownerDocument === page.document ? inTab : wordsOf(ownerDocument.title);
  return [...candidateElements(page, tabTitle, stated)]
    .flatMap((element) => {
      const position = page.texts.positionOf(element);
      const text = headingText(page, element, position, { tabTitle, stated });
      if (text.length < 2 || text.length > LONGEST_NAME || TEMPLATE_KEY.test(text)) return [];
      const [box, words] = [page.boxes.of(element), wordsOf(text)];
      const [toTabTitle, toMarkup] = [compareNames(words, titleOver(element)), compareNames(words, inMarkup)];
      return { page, box, position, text, words, tabTitle, toTabTitle, toMarkup };
    })
    .sort((a, b) => a.position - b.position)
    .map((title, order) => ({ ...title, order }));
}
