import { BARE_ADD, SOLD_OUT_LINE } from '../data/stock-words';
import type { Box } from './boxes';
import { CUE, cuesIn } from './cues';
import type { Page } from './page';
import { isSoldMark, splitPhraseAt, stockCuesIn } from './stock-cues';
import { tidy } from './text';
import type { Title } from './title';

/** A short text near the title that says something of the offer. */
export interface Sign {
  position: number;
  box: Box;
  /** Bits of `CUE`. */
  cues: number;
  text: string;
  isHidden: boolean;
}

const TEXTS_BEFORE_TITLE = 60;
const TEXTS_AFTER_TITLE = 260;
const LONGEST_SIGN = 110;
const LONGEST_RAW_SIGN = 160;
const LONGEST_BUTTON = 42;
const INPUT_BUTTON = 'input[type=submit],input[type=image],input[type=button]';
const MOST_INPUTS = 100;
const TO_CART = /add[ _-]?to[ _-]?(?:cart|bag|basket|trolley)/i;
const OFFER_CUES =
  CUE.buy | CUE.soldOut | CUE.inStock | CUE.notify | CUE.related | CUE.sku | CUE.withheld | CUE.listing;

/** Whether an element is in another product's card. On a small page, the product's own block may look like a card. */
export function isOtherProducts(page: Page, element: Element, title: Title | undefined): boolean {
  return page.cardOf(element)?.contains(title?.box.element ?? null) === false;
}

export function isControl(box: Box | null, levels = 4): boolean {
  if (!box || levels === 0) return false;
  return /^(?:button|a|input)$/.test(box.tag) || /btn|button/i.test(box.className) || isControl(box.parent, levels - 1);
}

export function isBuyButton({ cues, text, box }: Sign): boolean {
  return (cues & CUE.buy) !== 0 && text.length <= LONGEST_BUTTON && isControl(box);
}

export const showsSoldOut = ({ cues, isHidden }: Sign): boolean => (cues & CUE.soldOut) !== 0 && !isHidden;

/** "Add" alone may as well be for a wish list. */
function isNamedForCart(element: Element): boolean {
  const button = element.closest('button');
  return ['aria-label', 'class', 'id'].some((name) => TO_CART.test(button?.getAttribute(name) ?? ''));
}

export function signsAround(page: Page, title: Title | undefined): Sign[] {
  const { document, texts, boxes } = page;
  const origin = title?.position ?? 0;
  const soldOutLine = document.querySelector(SOLD_OUT_LINE);
  // With a number, it gives a time of delivery.
  const soldOutAt = soldOutLine && /^\D+$/.test(soldOutLine.textContent.trim()) ? texts.positionOf(soldOutLine) : null;
  const signs: Sign[] = [];
  const cuesOf = (position: number, text: string, element: () => Element): number => {
    if (isSoldMark(texts.strings, position)) return CUE.soldOut;
    // Under a "sold out" notice, it is an accessory's.
    if (BARE_ADD.test(text) && isNamedForCart(element()) && !signs.some(showsSoldOut)) return CUE.buy;
    return stockCuesIn(text) & OFFER_CUES || (position === soldOutAt ? CUE.soldOut : 0);
  };
  const add = (position: number, raw: string, element: () => Element): void => {
    const text = raw.length > LONGEST_BUTTON && raw.length < LONGEST_RAW_SIGN ? tidy(raw) : raw;
    const cues = text.length > 1 && text.length <= LONGEST_SIGN && cuesOf(position, text, element);
    if (!cues) return;
    const box = boxes.of(element());
    if (isOtherProducts(page, box.element, title)) return;
    signs.push({ position, box, cues, text, isHidden: page.isHidden(box.element) });
  };

  const end = Math.min(texts.length, origin + TEXTS_AFTER_TITLE);
  for (let position = Math.max(0, origin - TEXTS_BEFORE_TITLE); position < end; position++) {
    if (position === origin && title) continue;
    const [start, phrase] = [position, splitPhraseAt(texts, position)];
    if (phrase) position++;
    add(start, phrase ?? (texts.strings[start] as string), () => texts.elementAt(start));
  }
  if (signs.some(isBuyButton)) return signs;
  for (const input of [...document.querySelectorAll(INPUT_BUTTON)].slice(0, MOST_INPUTS)) {
    const label = input.getAttribute('value') ?? input.getAttribute('alt') ?? '';
    if (cuesIn(label) & (CUE.buy | CUE.soldOut)) add(texts.positionOf(input), label, () => input);
  }
  return signs;
}
