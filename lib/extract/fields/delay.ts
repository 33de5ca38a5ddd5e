import type { Sourced } from '@/lib/core/reading';
import type { Availability } from '@/lib/core/values';
import { delayIn, LEAD_TIME } from '../data/stock-words';
import { wordsApart } from '../dom/boxes';
import { NAMED } from '../dom/names';
import { pathOf } from '../dom/path';
import { isOtherProducts } from '../dom/signs';
import type { Evidence } from '../evidence';
import { isOption } from './stock';

const BUY_BOX_TEXTS = 40;
const LONGEST_NOTE = 50;

/** The buy button's or the buy box's word that the offer is a pre-order, a back-order, or only in shops. */
export function delayOn({ page, landmarks, stock }: Evidence): Sourced<Availability> | undefined {
  const { origin, title, relatedFrom } = landmarks;
  const { working, inStock } = stock;
  const found = (value: Availability, element: Element): Sourced<Availability> => ({
    value,
    source: 'visible',
    element: pathOf(element),
  });
  const onButton = working && delayIn(working.text);
  if (onButton && stock.buttons.every(({ text }) => delayIn(text))) return found(onButton, working.box.element);

  // With no button, a lead time may only say when ordering will open.
  const noted = (text: string): Availability | undefined =>
    working && LEAD_TIME.test(text) ? 'BackOrder' : delayIn(text);
  const end = inStock ? 0 : Math.min(page.texts.length, origin + BUY_BOX_TEXTS, relatedFrom);
  for (let position = origin + 1; position < end; position++) {
    const text = page.texts.strings[position] as string;
    const value = text.length <= LONGEST_NOTE && !text.endsWith('?') ? noted(text) : undefined;
    if (!value || (value === 'InStoreOnly' && working)) continue;
    const box = page.texts.boxAt(position);
    const { element } = box;
    const isAside =
      element.closest('a,summary') || wordsApart(box, title?.box) & (NAMED.overlay | NAMED.chrome | NAMED.prose);
    const isOthers = isOtherProducts(page, element, title) || isOption(page, { box, text });
    if (!isAside && !isOthers && !page.isHidden(element)) return found(value, element);
  }
  return undefined;
}
