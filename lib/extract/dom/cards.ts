import type { Amount } from './amounts';
import type { Box, Boxes } from './boxes';
import { firstClass, shapeOf, slotOf } from './slots';
import type { Texts } from './texts';

const MOST_TEXTS_IN_A_CARD = 70;
const MOST_TEXTS_IN_A_LONE_CARD = 10;
const MOST_TEXTS_IN_A_BARE_CARD = 4;
const LINK = 'a[href]:not([href^="#"],[href^=javascript])';
const PICTURE = 'img,picture';
const MOST_LEVELS_IN_A_CARD = 14;

const productIn = (query: string): string | undefined => /[?&](?:pid|products?_?id)=(\d+)/i.exec(query)?.[1];

/** Finds the repeated, priced blocks of a page: other products' cards, and the rows of an option list. */
export class Cards {
  /** For each box with an amount in it, the position of the first. */
  private readonly priced = new Map<Box, number>();
  /** For each parent, how many of its priced children have each shape. */
  private readonly shapes = new Map<Box, Map<string, number>>();
  /** For each slot, the different sums that fill it. */
  private readonly sums = new Map<string, Set<number>>();
  private readonly verdicts = new Map<Box, boolean>();

  constructor(
    amounts: Amount[],
    private readonly texts: Texts,
    private readonly boxes: Boxes,
    private readonly url: URL,
  ) {
    for (const { element, position, value } of amounts) {
      const slot = slotOf(boxes.of(element));
      this.sums.set(slot, (this.sums.get(slot) ?? new Set<number>()).add(value.units));
      for (let box = boxes.of(element); box.parent && !this.priced.has(box); box = box.parent) {
        this.priced.set(box, position);
        const counts = this.shapes.get(box.parent) ?? new Map<string, number>();
        const shape = shapeOf(box);
        this.shapes.set(box.parent, counts.set(shape, (counts.get(shape) ?? 0) + 1));
      }
    }
  }

  /** How many priced siblings look like this box, itself included. */
  repeats(box: Box): number {
    return (box.parent && this.shapes.get(box.parent)?.get(shapeOf(box))) || 0;
  }

  /** How many different sums fill the same slot as this one. A product's own price has a slot to itself. */
  sumsInSlotOf(box: Box): number {
    return this.sums.get(slotOf(box))?.size ?? 1;
  }

  cardOf(element: Element): Element | null {
    let box: Box | null = this.boxes.of(element);
    for (let level = 0; box && level < MOST_LEVELS_IN_A_CARD; level++, box = box.parent) {
      const isCard = this.verdicts.get(box) ?? this.isCard(box);
      this.verdicts.set(box, isCard);
      if (isCard) return box.element;
    }
    return null;
  }

  private isCard(box: Box): boolean {
    const position = this.priced.get(box);
    if (position === undefined) return false;
    const { element } = box;
    const repeats = this.repeats(box);
    const [start, end] = this.texts.spanOf(element, position);
    if (end - start > (repeats > 1 ? MOST_TEXTS_IN_A_CARD : MOST_TEXTS_IN_A_LONE_CARD)) return false;
    const link = box.tag === 'a' ? element : element.querySelector(LINK);
    if (!link || !this.leadsAway(link) || element.querySelector('h1')) return false;
    const links = linksLike(link, element);
    const isSmall = end - start <= MOST_TEXTS_IN_A_BARE_CARD;
    // A product is linked by its name and by a picture or a "View", as a brand's logo is not.
    const isLinkedTwice = links.some((each) => each.querySelector(PICTURE)) || (isSmall && links.length > 1);
    if (isLinkedTwice && links.some((each) => /\S\s+\S/.test(each.textContent))) return true;
    // Blocks of a buy box repeat too, and link to shipping terms. A card has a picture or a button, or is one of many.
    const least = element.querySelector(isSmall ? `${PICTURE},button` : PICTURE) ? 2 : 4;
    return repeats >= least && hasTwin(element, link);
  }

  leadsAway(link: Element): boolean {
    const [target = ''] = (link.getAttribute('href') ?? '').split('#');
    if (!target || target.startsWith('javascript')) return false;
    const { pathname, search } = this.url;
    // A bare query chooses a variant or an order, except in a shop that has all its pages at one path.
    if (target.startsWith('?')) return pathname === '/' && ![undefined, productIn(search)].includes(productIn(target));
    return pathname === '/' || !(target.endsWith(pathname + search) || target.endsWith(pathname));
  }
}

/** The links in a block that lead to the same page as this one. */
function linksLike(link: Element, block: Element): Element[] {
  const href = link.getAttribute('href');
  return link === block
    ? [link]
    : [...block.querySelectorAll(LINK)].filter((each) => each.getAttribute('href') === href);
}

/** Whether a neighbour has the same kind of link, as cards from one template do. */
function hasTwin(block: Element, link: Element): boolean {
  const classOf = (element: Element): string => firstClass(element.getAttribute('class') ?? '');
  return [block.nextElementSibling, block.previousElementSibling].some((sibling) => {
    const other = link === block ? sibling : sibling?.querySelector(LINK);
    return other && classOf(other) === classOf(link);
  });
}
