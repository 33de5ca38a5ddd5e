import type { Availability } from '@/lib/core/values';
import { COLLECTION, UNLIT_BADGE } from '../data/stock-words';
import { wordsNear } from '../dom/boxes';
import { CUE, cuesIn } from '../dom/cues';
import type { Landmarks } from '../dom/landmarks';
import { NAMED } from '../dom/names';
import type { Page } from '../dom/page';
import type { Shown } from '../dom/shown';
import { isControl, type Sign } from '../dom/signs';
import { splitPhraseAt, stockCuesIn } from '../dom/stock-cues';
import { controlsOf } from '../options/find-controls';
import { accessoriesUnder, alternativesUnder } from './alternatives';
import { isInBuyBox, linksToOtherOffer } from './buy-box';
import { cartButtons } from './cart-button';

const LONGEST_NOTICE = 50;
const LONGEST_PLAIN_NOTICE = 36;
const NEAR_TITLE = 120;
const BESIDE_BUTTON = 4;
const SAME_BLOCK = 15;
/** A card may say so only to its style sheet, as WooCommerce's do. */
const SOLD_OUT_CARD = '.outofstock,.out-of-stock,.sold-out,.soldout';
export const DISABLED = '[disabled],[aria-disabled=true],.disabled';

const withLabel = (text: string, before = ''): string => (before.endsWith(':') ? `${before} ${text}` : text);

/** What one card or other small element says of its stock. */
export function stockIn(page: Page, element: Element): Availability | null {
  const { texts } = page;
  let [cues, isOneWayClosed] = [0, false];
  for (let position = texts.positionOf(element); texts.holds(element, position); position++) {
    const phrase = splitPhraseAt(texts, position);
    const whole = phrase ?? (texts.strings[position] as string);
    if (phrase) position++;
    // A notice may go on to offer something else.
    const [text = ''] =
      whole.length > LONGEST_NOTICE && whole.length <= 2 * LONGEST_NOTICE ? whole.split('. ') : [whole];
    const said = text.length <= LONGEST_NOTICE ? stockCuesIn(text) & (CUE.soldOut | CUE.inStock | CUE.buy) : 0;
    const isOtherWay = said & CUE.soldOut && isOfService({ text: withLabel(text, texts.strings[position - 1]) });
    const holder = said ? texts.elementAt(position) : null;
    if (!holder || page.isHidden(holder) || (!page.isStyled && holder.closest(UNLIT_BADGE))) continue;
    if (isOtherWay) isOneWayClosed = true;
    else cues |= holder.closest(DISABLED) ? said & ~CUE.buy : said;
  }
  // Themes keep both notices in the markup, and hide one by CSS.
  if (cues & CUE.soldOut) return cues === CUE.soldOut || page.hasLayout ? 'OutOfStock' : null;
  if (cues) return 'InStock';
  return isOneWayClosed || element.matches(SOLD_OUT_CARD) ? 'OutOfStock' : null;
}

export function isDisabled({ box }: Sign): boolean {
  return box.element.closest(DISABLED) !== null;
}

/** "Availability: sold out" is a line of facts, where "XL: sold out" is an option. */
export function isLabelled({ text }: Pick<Sign, 'text'>): boolean {
  return /^[^:\d]{6,}:\s*\S/.test(text);
}

/** "Store pickup: out of stock" closes one way to get the product, or to pay for it. */
function isOfService({ text }: Pick<Sign, 'text'>): boolean {
  const label = isLabelled({ text }) ? text.slice(0, text.indexOf(':')) : '';
  return COLLECTION.test(label) || (cuesIn(label) & (CUE.shipping | CUE.instalment | CUE.addOn)) !== 0;
}

/** The same line of facts, with its label in an element of its own. */
export function followsStockLabel({ texts }: Page, sign: Sign): boolean {
  const line = { text: withLabel(sign.text, texts.strings[sign.position - 1]) };
  return (wordsNear(sign.box, 2) & NAMED.stock) !== 0 && isLabelled(line) && !isOfService(line);
}

/** Whether a sign speaks of one of the product's options. */
export function isOption(page: Page, sign: Pick<Sign, 'box' | 'text'>): boolean {
  const { element } = sign.box;
  const isStockLine = isLabelled(sign) || wordsNear(sign.box, 3) & NAMED.stock;
  if (element.closest(isStockLine ? 'option,label' : 'option,label,li')) return true;
  // Some shops put the whole buy box in a fieldset.
  if (!element.closest('button') && element.closest('fieldset')?.querySelector('[type=radio]')) return true;
  return controlsOf(page).some(({ values }) => values.some((value) => value.element.contains(element)));
}

/** Many options can put the product's button far from its title. An accessory's has a price of its own beside it. */
function isLoneClosedButton({ amounts }: Page, sign: Sign): boolean {
  return isDisabled(sign) && !amounts.some(({ position }) => Math.abs(position - sign.position) <= BESIDE_BUTTON);
}

/** A closed accordion holds the shop's terms, and a link above the title may be the category "Back in stock". */
function saysInStock({ cues, text, box, position }: Sign, origin: number): boolean {
  if (position < origin && box.element.closest('a') && !/\d/.test(text)) return false;
  const isPlain = (cues & (CUE.inStock | CUE.soldOut | CUE.notify)) === CUE.inStock && text.length < LONGEST_NOTICE;
  return isPlain && (box.element.closest('summary') !== null || !box.element.closest('details:not([open])'));
}

/** "All items in stock". A product's own line opens with those words, or with a count. */
function isAboutStockInGeneral({ text }: Sign): boolean {
  const opening = text.split(' ', 2).join(' ');
  return !(cuesIn(opening) & CUE.inStock) && !/\d/.test(opening) && text.split(' ').length > 3;
}

/** What the buy box says of stock. */
export interface StockSigns {
  /** Brief "sold out" notices of the product itself, not of one option. */
  plain: Sign[];
  /** Longer texts that say so. */
  sentences: Sign[];
  soldOut: Sign | undefined;
  notify: Sign | undefined;
  inStock: Sign | undefined;
  buttons: Sign[];
  /** A buy button that is not disabled. */
  working: Sign | undefined;
  /** A brief notice, or a sentence, stands in place of a working buy button. */
  cannotBeBought: boolean;
  explainsNoSale: boolean;
  /** "Call for price". */
  withholdsPrice: boolean;
  /** The blocks of what the shop offers instead of a sold-out product. */
  alternatives: Element[];
}

export function stockSigns(page: Page, landmarks: Landmarks, amounts: Shown[]): StockSigns {
  const { signs, buyButtons, origin } = landmarks;
  const isOfProduct = (sign: Sign): boolean =>
    sign.position > origin && isInBuyBox(page, sign, landmarks) && !isOfService(sign) && !isOption(page, sign);
  const notice = signs.find((sign) => sign.cues & CUE.soldOut && isOfProduct(sign));
  const waitingList = signs.find((sign) => sign.cues & CUE.notify && isControl(sign.box) && isOfProduct(sign));
  const alternatives = notice
    ? alternativesUnder(notice, page, landmarks, amounts)
    : accessoriesUnder(waitingList, page, landmarks, amounts);
  const isOwn = (sign: Sign): boolean =>
    isInBuyBox(page, sign, landmarks) && !alternatives.some((block) => block.contains(sign.box.element));
  const own = signs.filter(isOwn);
  const buttons = buyButtons.filter((sign) => isOwn(sign) && !(notice && linksToOtherOffer(page, sign, amounts)));
  const working =
    buttons.length > 0 ? buttons.find((button) => !isDisabled(button)) : cartButtons(page, landmarks).find(isOwn);
  const notices = own.filter((sign) => sign.cues & CUE.soldOut && !(working && isOfService(sign)));
  const brief = notices.filter(({ text }) => text.length <= LONGEST_PLAIN_NOTICE);
  const isNear = ({ position }: Sign): boolean => position > origin - NEAR_TITLE / 8 && position < origin + NEAR_TITLE;
  const plain = brief.filter(
    (sign) => (isNear(sign) || (buttons.length === 0 && isLoneClosedButton(page, sign))) && !isOption(page, sign),
  );
  const sentences = notices.filter((sign) => !brief.includes(sign));
  const isWithin = (texts: number) => (sign: Sign) => Math.abs(sign.position - origin) < texts;
  const notifying = own.filter(({ cues }) => cues & CUE.notify);
  const notify = notifying.find(({ box }) => isControl(box)) ?? notifying[0];
  const isFarUnderNotice = ({ position }: Sign): boolean =>
    plain.length > 0 && plain.every((each) => position > each.position + SAME_BLOCK);
  const isOverruled = (sign: Sign): boolean =>
    !working && isAboutStockInGeneral(sign) && (waitingList !== undefined || isFarUnderNotice(sign));
  return {
    plain,
    sentences,
    soldOut: plain[0] ?? notices[0],
    notify,
    inStock: own.find((sign) => saysInStock(sign, origin) && !isOverruled(sign)),
    alternatives,
    buttons,
    working,
    cannotBeBought: plain.length > 0 && !working,
    explainsNoSale: plain.length === 0 && !working && sentences.some(isWithin(NEAR_TITLE / 4)),
    withholdsPrice: own.filter(({ cues }) => cues & CUE.withheld).some(isWithin(NEAR_TITLE / 8)),
  };
}
