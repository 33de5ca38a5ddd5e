import { BARE_ADD, SOLD_OUT_LINE } from '../data/stock-words';
import { best } from '../rank/scorer';
import { titleTerms } from '../rank/title-features';
import { type Box, wordsApart, wordsNear } from './boxes';
import { CUE, cuesIn } from './cues';
import { NAMED } from './names';
import type { Page } from './page';
import { isSoldMark, splitPhraseAt, stockCuesIn } from './stock-cues';
import { tidy } from './text';
import { possibleTitles, type Title } from './title';

/** A short text near the title that says something of the offer. */
export interface Sign {
  position: number;
  box: Box;
  /** Bits of `CUE`. */
  cues: number;
  text: string;
  isHidden: boolean;
}

/** The parts of a product page by which everything else is placed. */
export interface Landmarks {
  title: Title | undefined;
  /** The title's position, or the page's start. */
  origin: number;
  /** The first after the title. A block that holds it is the buy box, though it be called a sidebar. */
  firstAmount: Box | undefined;
  signs: Sign[];
  buyButtons: Sign[];
  /** Where "You may also like" begins. */
  relatedFrom: number;
}

const TEXTS_BEFORE_TITLE = 60;
const TEXTS_AFTER_TITLE = 260;
const LONGEST_SIGN = 110;
const LONGEST_RAW_SIGN = 160;
const LONGEST_BUTTON = 42;
const LONGEST_PRICE_LABEL = 12;
const INPUT_BUTTON = 'input[type=submit],input[type=image],input[type=button]';
const MOST_INPUTS = 100;
const TO_CART = /add[ _-]?to[ _-]?(?:cart|bag|basket|trolley)/i;
const OFFER_CUES =
  CUE.buy | CUE.soldOut | CUE.inStock | CUE.notify | CUE.related | CUE.sku | CUE.withheld | CUE.listing;

const showsSoldOut = ({ cues, isHidden }: Sign): boolean => (cues & CUE.soldOut) !== 0 && !isHidden;

function signsAround(page: Page, title: Title | undefined): Sign[] {
  const { texts, boxes } = page;
  const origin = title?.position ?? 0;
  const soldOutLine = page.document.querySelector(SOLD_OUT_LINE);
  const stockLine = soldOutLine?.textContent.trim() ? texts.positionOf(soldOutLine) : null;
  const signs: Sign[] = [];
  const add = (position: number, raw: string, element: () => Element): void => {
    const text = raw.length > LONGEST_BUTTON && raw.length < LONGEST_RAW_SIGN ? tidy(raw) : raw;
    if (text.length <= 1 || text.length > LONGEST_SIGN) return;
    const unknown = position === stockLine ? CUE.soldOut : 0;
    const said = isSoldMark(texts.strings, position) ? CUE.soldOut : stockCuesIn(text) & OFFER_CUES || unknown;
    // Under a "sold out" notice, it is an accessory's.
    const cues = BARE_ADD.test(text) && isNamedForCart(element()) && !signs.some(showsSoldOut) ? CUE.buy : said;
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
  for (const input of [...page.document.querySelectorAll(INPUT_BUTTON)].slice(0, MOST_INPUTS)) {
    const label = input.getAttribute('value') ?? input.getAttribute('alt') ?? '';
    if (cuesIn(label) & (CUE.buy | CUE.soldOut)) add(texts.positionOf(input), label, () => input);
  }
  return signs;
}

/** "Add" alone may as well be for a wish list. */
function isNamedForCart(element: Element): boolean {
  const button = element.closest('button');
  return ['aria-label', 'class', 'id'].some((name) => TO_CART.test(button?.getAttribute(name) ?? ''));
}

function isBuyButton({ cues, text, box }: Sign): boolean {
  return (cues & CUE.buy) !== 0 && text.length <= LONGEST_BUTTON && isControl(box);
}

/** After a "sold out" notice, in a sentence or in a footer, the first amount may be anything. */
function firstAmountAfter(page: Page, origin: number, signs: Sign[]): Box | undefined {
  const first = page.amounts.find(
    ({ position, currencies, element }) => position > origin && currencies && !page.isHidden(element),
  );
  if (!first || first.before.length + first.after.length > LONGEST_PRICE_LABEL) return undefined;
  const followsNotice = signs.some((sign) => showsSoldOut(sign) && sign.position < first.position);
  const isElsewhere = page.cardOf(first.element) ?? first.element.closest('footer,nav');
  return followsNotice || isElsewhere ? undefined : page.boxes.of(first.element);
}

export function findLandmarks(page: Page, markupName?: string): Landmarks {
  const title = best(possibleTitles(page, markupName), titleTerms);
  const origin = title?.position ?? 0;
  const signs = signsAround(page, title);
  const firstAmount = firstAmountAfter(page, origin, signs);
  const buyButtons = signs.filter(
    (sign) => isBuyButton(sign) && !(wordsNear(sign.box, 6) & wordsApart(sign.box, firstAmount) & NAMED.chrome),
  );
  const firstBuy = buyButtons.find(({ position }) => position > origin)?.position ?? origin;
  const related = signs.find(
    ({ cues, position, box, isHidden }) => cues & CUE.related && position > firstBuy && !isHidden && isHeading(box),
  );
  return { title, origin, firstAmount, signs, buyButtons, relatedFrom: related?.position ?? Infinity };
}

/** Whether an element is in another product's card. On a small page, the product's own block may look like a card. */
export function isOtherProducts(page: Page, element: Element, title: Title | undefined): boolean {
  return page.cardOf(element)?.contains(title?.box.element ?? null) === false;
}

export function isControl(box: Box | null, levels = 4): boolean {
  if (!box || levels === 0) return false;
  return /^(?:button|a|input)$/.test(box.tag) || /btn|button/i.test(box.className) || isControl(box.parent, levels - 1);
}

function isHeading(box: Box): boolean {
  return /^h\d$/.test(box.tag) || /^h\d$/.test(box.parent?.tag ?? '') || (box.own & NAMED.title) !== 0;
}
