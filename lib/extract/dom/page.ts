import { type Marketplace, marketplaceOf } from '@/lib/core/marketplaces';
import { type Amount, bareNumber, collectAmounts } from './amounts';
import { Boxes, wordsNear } from './boxes';
import { Cards } from './cards';
import { NAMED } from './names';
import { hasStyleSheets } from './style-sheets';
import { Texts } from './texts';
import { AWAITS_SCRIPT, headingsOf, isInvisible, veilOf } from './veil';

/** A document as the readers see it. Each part is worked out on first use, and nothing in the document changes. */
export class Page {
  /** Its first few top headings. */
  readonly headings: Element[];
  readonly boxes: Boxes;
  readonly marketplace: Marketplace | undefined;
  #texts?: Texts;
  #amounts?: Amount[];
  #cards?: Cards;
  #hasLayout?: boolean;
  #isStyled?: boolean;
  /** What counts as drawn. All in an invisible veil inherits its invisibility, which then says nothing. */
  readonly #drawn: CheckVisibilityOptions;

  constructor(
    readonly document: Document,
    readonly url: URL,
  ) {
    this.headings = headingsOf(document);
    this.boxes = new Boxes(veilOf(this.headings));
    this.#drawn = { visibilityProperty: !isInvisible(this.boxes.veil) };
    this.marketplace = marketplaceOf(url);
  }

  /** True in a tab that shows its content. A fetched page has neither layout nor style sheets. */
  get hasLayout(): boolean {
    this.#hasLayout ??= (this.boxes.veil ?? this.document.body)?.checkVisibility?.(this.#drawn) ?? false;
    return this.#hasLayout;
  }

  /** Whether it looks as its shop meant it to. Until its style sheets have come, class names stand in for them. */
  get isStyled(): boolean {
    this.#isStyled ??= this.hasLayout && hasStyleSheets(this.document, this.url);
    return this.#isStyled;
  }

  /** Its address, or that of the product on show where a marketplace's address names another. */
  get shownUrl(): URL {
    const { idField, productPath, shortPath = '' } = this.marketplace ?? {};
    const named = productPath?.exec(this.url.pathname)?.[1];
    const id = idField && named && this.document.querySelector(idField)?.getAttribute('value');
    const path = shortPath.replace('$1', encodeURIComponent(id ?? ''));
    return id !== named && productPath?.test(path) ? new URL(path + this.url.search, this.url) : this.url;
  }

  get texts(): Texts {
    this.#texts ??= new Texts(this.document.body, this.boxes);
    return this.#texts;
  }

  /** Every amount in the page's text, in order, hidden and struck ones too. */
  get amounts(): Amount[] {
    this.#amounts ??= collectAmounts(this);
    return this.#amounts;
  }

  get cards(): Cards {
    this.#cards ??= new Cards(this.amounts, this.texts, this.boxes, this.url);
    return this.#cards;
  }

  styleOf(element: Element, pseudo?: string): CSSStyleDeclaration | undefined {
    return this.hasLayout ? element.ownerDocument.defaultView?.getComputedStyle(element, pseudo) : undefined;
  }

  isHidden(element: Element): boolean {
    const box = this.boxes.of(element);
    // A closed menu draws none of its options.
    const isOption = box.tag === 'option';
    if (box.inherited & NAMED.hidden && (isOption || !this.isStyled)) return true;
    if (!this.hasLayout || isOption) return false;
    if (element.checkVisibility(this.#drawn)) return false;
    // These have no box of their own, yet their text shows, or will once a script has run.
    const display = this.styleOf(element)?.display;
    const waiting = element.closest(AWAITS_SCRIPT);
    const shows = display === 'contents' || waiting === element || (waiting && display !== 'none');
    return !shows || !box.parent || this.isHidden(box.parent.element);
  }

  isStruck(element: Element): boolean {
    let box = this.boxes.of(element);
    if (!this.isStyled && wordsNear(box, 4) & NAMED.struck) return true;
    // The line is drawn through descendants, but their computed style does not say so.
    for (let level = 0; this.hasLayout && level < 4 && box.parent; level++, box = box.parent) {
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

  /** A number that nothing marks as money, in an element that was pointed at as a price. */
  bareNumberIn(element: Element): Amount[] {
    return bareNumber(this.texts, element);
  }
}

export function openPage(document: Document, url: string | URL): Page {
  return new Page(document, new URL(url));
}
