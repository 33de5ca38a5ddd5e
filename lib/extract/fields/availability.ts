import type { Sourced } from '@/lib/core/reading';
import type { Availability } from '@/lib/core/values';
import { wordsNear } from '../dom/boxes';
import { isControl } from '../dom/landmarks';
import { NAMED } from '../dom/names';
import { pathOf } from '../dom/path';
import type { Evidence } from '../evidence';
import { type Pointers, pointedValue, provenValue } from '../pointers';
import { scorer, total } from '../rank/scorer';
import { isLabelled, stockIn } from './stock';

/** Evidence that the offer is sold out. */
export const soldOutTerms = scorer<Evidence>('soldOut', {
  always: [-3, () => true],
  markupSaysOut: [6, ({ markup }) => markup.fields.availability?.value === 'OutOfStock'],
  markupSaysIn: [-2.5, ({ markup }) => markup.fields.availability?.value === 'InStock'],
  noPrice: [1.5, ({ ranking }) => ranking[0].value === null],

  notice: [2, ({ stock }) => stock.plain.length > 0],
  noticeIsBrief: [1.3, ({ stock }) => stock.plain.some(({ text }) => text.length < 25)],
  noticeOnButton: [1, ({ stock }) => stock.plain.some(({ box }) => isControl(box, 3))],
  noticeInStockLine: [1, ({ stock }) => stock.plain.some(({ box }) => (wordsNear(box, 2) & NAMED.stock) !== 0)],
  noticeAfterLabel: [5, ({ stock }) => stock.plain.some(isLabelled)],
  noticeIsBadge: [
    -1.5,
    ({ stock: { plain } }) => plain.length > 0 && plain.every(({ box }) => /badge|label|flag|tag/.test(box.className)),
  ],
  noticeWithoutBuyButton: [1.7, ({ stock }) => stock.cannotBeBought],
  sentence: [0.7, ({ stock }) => stock.sentences.length > 0],
  sentenceWithoutBuyButton: [3, ({ stock }) => stock.explainsNoSale],

  offersToNotify: [0.7, ({ stock }) => stock.notify !== undefined],
  notifyInsteadOfBuy: [
    3.4,
    ({ stock: { notify, buttons } }) => buttons.length === 0 && !!notify && isControl(notify.box),
  ],
  inStockNotice: [-1.5, ({ stock }) => stock.inStock !== undefined],
  workingBuyButton: [-2, ({ stock }) => stock.working !== undefined],
  disabledBuyButton: [1, ({ stock }) => stock.buttons.length > 0 && !stock.working],
});

export function decideAvailability(evidence: Evidence, pointers: Pointers): Sourced<Availability> | undefined {
  const { page, markup, stock } = evidence;
  const stated = markup.fields.availability;
  const read = (element: Element): Availability | null => (stated ? null : stockIn(page, element));
  const isSoldOut = total(soldOutTerms(evidence)) > 0;
  const value = isSoldOut ? 'OutOfStock' : 'InStock';
  const sign = isSoldOut ? (stock.soldOut ?? stock.notify) : (stock.inStock ?? stock.working);
  const pointed =
    provenValue(pointers, 'availability', read) ?? (sign ? undefined : pointedValue(pointers, 'availability', read));
  if (pointed) return pointed;
  if (!sign || stated?.value === value) return stated;
  return { value, source: 'visible', element: pathOf(sign.box.element) };
}
