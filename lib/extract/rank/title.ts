import { marketplaceOf } from '@/lib/core/marketplaces';
import { type Box, wordsNear } from '../dom/boxes';
import { NAMED } from '../dom/names';
import type { Page } from '../dom/page';
import { overlap, textOf, tidy } from '../dom/text';
import type { Features } from './score';

/** An element that may be the product's name. */
export interface TitleOption {
  box: Box;
  position: number;
  text: string;
  features: Features;
}

const MOST_HEADINGS = 8;
const MOST_ECHOES = 12;
export const LONGEST_NAME = 300;
const LOWER_TITLES = 'h2,[class*=product-title],[class*=product__title],[class*=product-name]';
const HEADING = /^h[1-4]$/;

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

function firstFew({ document }: Page, selector: string): Element[] {
  return [...document.querySelectorAll(selector)].slice(0, MOST_HEADINGS);
}

/** The first heading on show that has most of a name's words, or whose words are mostly the name's. */
export function headingLike(page: Page, name: string): Element | undefined {
  const isLike = (heading: Element): boolean => {
    const text = heading.textContent.slice(0, LONGEST_NAME);
    return (overlap(name, text) >= 0.5 || overlap(text, name) >= 0.5) && !page.isUnseen(heading);
  };
  return firstFew(page, 'h1').find(isLike) ?? firstFew(page, LOWER_TITLES).find(isLike);
}

function candidateElements(page: Page, tabTitle: string, markupName: string, selector: string): Set<Element> {
  const headings = firstFew(page, selector);
  const known = markupName || tabTitle;
  const isPlainlyIt = (heading: Element): boolean => {
    const text = textOf(heading);
    return overlap(text, known) > 0.8 && overlap(known, text) > 0.5 && !page.isHidden(heading);
  };
  if (headings.some(isPlainlyIt)) return new Set(headings);
  const shortest = Math.max(4, Math.min(tabTitle.length / 5, markupName.length || Infinity));
  const lower = firstFew(page, LOWER_TITLES).filter((element) => !page.cardOf(element));
  return new Set([...headings, ...echoes(page, `${tabTitle} ${markupName}`, shortest), ...lower]);
}

/** A heading's text, without the parts that the page hides. Parts in elements of their own are often lines of their own. */
function nameIn({ texts, boxes }: Page, element: Element, position: number): string {
  const own = boxes.of(element).inherited;
  let name = '';
  for (let at = position; texts.holds(element, at) && name.length <= LONGEST_NAME; at++) {
    const node = texts.nodes[at] as Text;
    if (texts.boxAt(at).inherited & ~own & NAMED.hidden) continue;
    name += node.previousSibling?.nodeName === 'WBR' ? node.data : ` ${node.data}`;
  }
  return tidy(name);
}

export function titleOptions(page: Page, markupName = ''): TitleOption[] {
  const tabTitle = tidy(page.document.title);
  const known = marketplaceOf(page.url)?.title;
  const options: TitleOption[] = [];
  for (const element of candidateElements(page, tabTitle, markupName, known ? `h1,${known}` : 'h1')) {
    const position = page.texts.positionOf(element);
    const text = nameIn(page, element, position);
    if (text.length < 2 || text.length > LONGEST_NAME) continue;
    const box = page.boxes.of(element);
    const near = wordsNear(box, 2);
    const nextAmount = page.amounts.find((amount) => amount.position >= position && amount.value.units > 0);
    const features: Features = {
      h1: box.tag === 'h1',
      lowerHeading: box.tag !== 'h1' && HEADING.test(box.tag),
      knownPlace: known !== undefined && element.matches(known),
      inTabTitle: overlap(text, tabTitle),
      coversTabTitle: overlap(tabTitle, text),
      opensTabTitle: tabTitle.toLowerCase().startsWith(text.slice(0, 12).toLowerCase()),
      matchesMarkup: markupName ? overlap(text, markupName) * overlap(markupName, text) : 0,
      isShopName: page.url.hostname.includes(text.toLowerCase().replace(/\s/g, '')),
      length: Math.log(Math.min(text.length, 40) / 20),
      namedTitle: (near & NAMED.title) !== 0,
      namedProduct: (near & NAMED.product) !== 0,
      namedLogo: (near & NAMED.logo) !== 0,
      inChrome: (wordsNear(box, 5) & NAMED.chrome) !== 0,
      inOverlay: (box.inherited & NAMED.overlay) !== 0,
      inProse: (wordsNear(box, 4) & NAMED.prose) !== 0,
      inRelated: (wordsNear(box, 6) & NAMED.related) !== 0,
      inList: box.tag === 'li' || box.parent?.tag === 'li',
      isLink: box.tag === 'a' || box.parent?.tag === 'a' || element.firstElementChild?.localName === 'a',
      hidden: page.isHidden(element),
      farFromAmount: Math.log1p(Math.min(nextAmount ? nextAmount.position - position : 200, 200) / 5),
    };
    options.push({ box, position, text, features });
  }
  options.sort((a, b) => a.position - b.position);
  for (const [order, { features }] of options.entries()) features.laterThanOthers = Math.log1p(order);
  return options;
}
