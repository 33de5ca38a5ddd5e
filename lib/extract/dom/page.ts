import { type Amount, collectAmounts } from './amounts';
import { Boxes, wordsNear } from './boxes';
import { Cards } from './cards';
import { NAMED } from './names';
import { type Excerpt, Texts } from './texts';
import { veilOf } from './veil';
import { waitingOffer } from './waiting-offer';

/** A document as the readers see it. Each part is worked out on first use, and nothing in the document changes. */
export class Page {
  #texts?: Texts;
  #amounts?: Amount[];
  #cards?: Cards;
  #hasLayout?: boolean;
  #isWaiting?: (element: Element) => boolean;

  constructor(
    readonly document: Document,
    readonly url: URL,
    readonly boxes: Boxes,
    private readonly stretch?: Excerpt,
  ) {}

  /** The same page, with the texts and amounts of only one stretch. */
  excerpt(stretch: Excerpt): Page {
    return new Page(this.document, this.url, this.boxes, stretch);
  }

  /** True in a tab that shows its content. A fetched page has neither layout nor style sheets. */
  get hasLayout(): boolean {
    const { veil } = this.boxes;
    const content = (): Element | null =>
      veil?.contains(this.document.querySelector('h1')) ? veil : this.document.body;
    this.#hasLayout ??= content()?.checkVisibility?.({ visibilityProperty: true }) ?? false;
    return this.#hasLayout;
  }

  get texts(): Texts {
    this.#texts ??= new Texts(this.document.body, this.boxes, this.stretch);
    return this.#texts;
  }

  /** Every amount in the page's text, in order, hidden and struck ones too. */
  get amounts(): Amount[] {
    this.#amounts ??= collectAmounts(this.texts);
    return this.#amounts;
  }

  get cards(): Cards {
    this.#cards ??= new Cards(this.amounts, this.texts, this.boxes, this.url);
    return this.#cards;
  }

  styleOf(element: Element): CSSStyleDeclaration | undefined {
    return this.hasLayout ? this.document.defaultView?.getComputedStyle(element) : undefined;
  }

  /** Whether the page keeps an element from the shopper. An offer that only waits for a script is not hidden. */
  isHidden(element: Element): boolean {
    if (!this.isUnseen(element)) return false;
    // Only the whole page can tell that it shows no other price.
    if (this.stretch) return true;
    this.#isWaiting ??= waitingOffer(this);
    return !this.#isWaiting(element);
  }

  isUnseen(element: Element): boolean {
    const box = this.boxes.of(element);
    if (box.inherited & NAMED.hidden) return true;
    if (!this.hasLayout || box.tag === 'option' || element.checkVisibility({ visibilityProperty: true })) return false;
    // Such an element has no box of its own, yet its text shows.
    return this.styleOf(element)?.display !== 'contents' || !box.parent || this.isUnseen(box.parent.element);
  }

  isStruck(element: Element): boolean {
    let box = this.boxes.of(element);
    if (wordsNear(box, 4) & NAMED.struck) return true;
    // The line is drawn through descendants, but their computed style does not say so.
    for (let level = 0; this.hasLayout && level < 3 && box.parent; level++, box = box.parent) {
      if (this.styleOf(box.element)?.textDecorationLine.includes('line-through')) return true;
    }
    return false;
  }

  /** The other product's card that holds an element, or null. */
  cardOf(element: Element): Element | null {
    return this.cards.cardOf(element);
  }

  amountsIn(element: Element): Amount[] {
    const { amounts, texts } = this;
    const start = texts.positionOf(element);
    let low = 0;
    for (let high = amounts.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((amounts[middle] as Amount).last < start) low = middle + 1;
      else high = middle;
    }
    const inside: Amount[] = [];
    for (let amount = amounts[low]; amount; amount = amounts[++low]) {
      if (!texts.holds(element, Math.max(amount.position, start))) break;
      inside.push(amount);
    }
    return inside;
  }
}

export function openPage(document: Document, url: string | URL): Page {
  return new Page(document, new URL(url), new Boxes(veilOf(document)));
}
