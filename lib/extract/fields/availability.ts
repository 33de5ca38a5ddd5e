import type { Sourced } from '@/lib/core/reading';
import type { Availability } from '@/lib/core/values';
import { wordsNear } from '../dom/boxes';
import { NAMED } from '../dom/names';
import { pathOf } from '../dom/path';
import { isControl } from '../dom/signs';
import type { Evidence } from '../evidence';
import { type Control, type ControlGroup, withoutBlanketMarks } from '../options/control';
import { controlsOf } from '../options/find-controls';
import { type Pointers, pointedValue, provenValue } from '../pointers';
import { scorer, total } from '../rank/scorer';
import { submitsToCart } from './cart-button';
import { delayOn } from './delay';
import { followsStockLabel, isDisabled, isLabelled, stockIn } from './stock';

const BESIDE_TITLE = 10;
/** "Quantity", "−" and "+" may stand between a notice and the buy button. */
const QUANTITY_TEXTS = 3;

const valuesOn = ({ page }: Evidence): Control[] =>
  controlsOf(page).flatMap((group) => withoutBlanketMarks(group).values);

/** An option is chosen, and the page shows another price for it than the markup's. */
function pricesAnother(evidence: Evidence): boolean {
  const [{ value, backers }] = evidence.ranking;
  const isOtherPrice = value !== null && backers.length === 0 && evidence.markup.prices.length > 0;
  return isOtherPrice && !evidence.stock.working && valuesOn(evidence).some(({ isChosen }) => isChosen);
}

/** An option after the first is chosen, and a notice stands in place of the buy button. */
function withholdsAnother(evidence: Evidence): boolean {
  const isLaterChosen = ({ values }: ControlGroup): boolean => values.slice(1).some(({ isChosen }) => isChosen);
  const { stock, page } = evidence;
  // Without styles, a disabled button may only wait for its script, beside a badge that would be hidden.
  const isSettled = page.isStyled || stock.buttons.length === 0;
  return stock.cannotBeBought && isSettled && controlsOf(page).some(isLaterChosen);
}

/** One option is sold out, and another is chosen and can be bought. */
function sellsAnother(evidence: Evidence): boolean {
  const values = valuesOn(evidence);
  const isOpenChosen = values.some(({ isChosen, isSoldOut }) => isChosen && !isSoldOut);
  return isOpenChosen && values.some(({ isSoldOut }) => isSoldOut) && evidence.stock.working !== undefined;
}

/** The markup's word on stock. Markup that names no variant is often for the first, whichever is chosen. */
function statedIn(evidence: Evidence): Sourced<Availability> | undefined {
  const { variantId, fields } = evidence.markup;
  if (variantId) return fields.availability;
  const stated = fields.availability?.value;
  const isOfAnother =
    stated === 'OutOfStock'
      ? sellsAnother(evidence)
      : stated === 'InStock' && (pricesAnother(evidence) || withholdsAnother(evidence));
  return isOfAnother ? undefined : fields.availability;
}

/** A shop may only uncover a notice under the options, and leave its button and its markup as they were. */
function showsNoticeForChosenOption(evidence: Evidence): boolean {
  const { page, stock } = evidence;
  const { plain, working, inStock } = stock;
  if (!working || inStock || plain.length === 0 || !page.isStyled) return false;
  const values = valuesOn(evidence);
  const last = values.at(-1);
  if (!last || !values.some(({ isChosen }) => isChosen)) return false;
  return plain.some(
    ({ box, position }) =>
      box.own & NAMED.stock &&
      position > page.texts.positionOf(last.element) &&
      working.position - position <= QUANTITY_TEXTS + 1 &&
      position < working.position,
  );
}

/** Evidence that the offer is sold out. */
export const soldOutTerms = scorer<Evidence>('soldOut', {
  always: [-3, () => true],
  markupSaysOut: [6, (evidence) => statedIn(evidence)?.value === 'OutOfStock'],
  markupSaysIn: [-2.5, (evidence) => (statedIn(evidence)?.value ?? 'OutOfStock') !== 'OutOfStock'],
  noPrice: [1.5, ({ ranking }) => ranking[0].value === null],

  notice: [2, ({ stock }) => stock.plain.length > 0],
  noticeIsBrief: [1.3, ({ stock }) => stock.plain.some(({ text }) => text.length < 25)],
  noticeOnButton: [1, ({ stock }) => stock.plain.some(({ box }) => isControl(box, 3))],
  noticeInStockLine: [1, ({ stock }) => stock.plain.some(({ box }) => (wordsNear(box, 2) & NAMED.stock) !== 0)],
  noticeAfterLabel: [
    5,
    ({ stock, page }) =>
      stock.plain.some((sign) => isLabelled(sign) || (!stock.inStock && followsStockLabel(page, sign))),
  ],
  noticeIsBadge: [
    -1.5,
    ({ stock: { plain } }) => plain.length > 0 && plain.every(({ box }) => /badge|label|flag|tag/.test(box.className)),
  ],
  noticeWithoutBuyButton: [1.7, ({ stock }) => stock.cannotBeBought],
  noticeOnDisabledButton: [2.5, ({ stock }) => !stock.working && stock.plain.some(isDisabled)],
  noticeBesideTitle: [
    1.5,
    ({ stock, landmarks }) =>
      stock.cannotBeBought &&
      !stock.inStock &&
      stock.plain.some(({ position }) => Math.abs(position - landmarks.origin) < BESIDE_TITLE),
  ],
  noticeForChosenOption: [6, showsNoticeForChosenOption],
  chosenOptionSoldOut: [10, (evidence) => valuesOn(evidence).some(({ isChosen, isSoldOut }) => isChosen && isSoldOut)],
  sentence: [0.7, ({ stock }) => stock.sentences.length > 0],
  sentenceWithoutBuyButton: [3, ({ stock }) => stock.explainsNoSale],

  offersToNotify: [0.7, ({ stock }) => stock.notify !== undefined],
  notifyInsteadOfBuy: [
    3.4,
    ({ stock: { notify, buttons } }) => buttons.length === 0 && !!notify && isControl(notify.box),
  ],
  notifyOnCartButton: [3, ({ stock: { notify, working } }) => !working && !!notify && submitsToCart(notify)],
  inStockNotice: [-1.5, ({ stock }) => stock.inStock !== undefined],
  workingBuyButton: [-2, ({ stock }) => stock.working !== undefined],
  disabledBuyButton: [1, ({ stock }) => stock.buttons.length > 0 && !stock.working],
});

/** Sold out or not, by all the evidence. */
function decideStock(evidence: Evidence, pointers: Pointers): Sourced<Availability> | undefined {
  const { page, stock } = evidence;
  const stated = statedIn(evidence);
  const read = (element: Element): Availability | null => (stated ? null : stockIn(page, element));
  const isSoldOut = total(soldOutTerms(evidence)) > 0;
  const sign = isSoldOut ? (stock.soldOut ?? stock.notify) : (stock.inStock ?? stock.working);
  const element =
    sign?.box.element ?? valuesOn(evidence).find((value) => isSoldOut && value.isChosen && value.isSoldOut)?.element;
  const pointed =
    provenValue(pointers, 'availability', read) ?? (element ? undefined : pointedValue(pointers, 'availability', read));
  if (pointed) return pointed;
  if (!element || (stated && (stated.value === 'OutOfStock') === isSoldOut)) return stated;
  return { value: isSoldOut ? 'OutOfStock' : 'InStock', source: 'visible', element: pathOf(element) };
}

export function decideAvailability(evidence: Evidence, pointers: Pointers): Sourced<Availability> | undefined {
  const stock = decideStock(evidence, pointers);
  // Markup often calls anything that can be ordered in stock.
  return (stock?.value ?? 'InStock') === 'InStock' ? (delayOn(evidence) ?? stock) : stock;
}
