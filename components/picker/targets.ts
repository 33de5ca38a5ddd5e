import { type MessageKey, t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Page } from '@/lib/extract/dom/page';
import { textOf } from '@/lib/extract/dom/text';
import { priceIn } from '@/lib/extract/rank/price-in';
import { isUsable } from '@/lib/extract/sources/selectors/locate';
import { linesOf } from '@/lib/llm/outline/lines';

export interface Preview {
  text: string;
  canPick: boolean;
}

const LONGEST_VALUE = 300;
// Larger elements are regions of the page, not a price.
const MOST_AMOUNTS = 3;

export function previewOf(page: Page, element: Element, field: string): Preview {
  const refusal = (key: MessageKey): Preview => ({ text: t(key), canPick: false });
  const text = textOf(element);
  if (page.cardOf(element)) return refusal('pickerOtherProduct');
  if (page.isStruck(element)) return refusal('pickerStruck');
  if (field !== 'price')
    return text && text.length <= LONGEST_VALUE ? { text, canPick: true } : refusal('pickerNoValue');
  const isSmall = text.length <= LONGEST_VALUE && page.amountsIn(element).length <= MOST_AMOUNTS;
  const found = isSmall ? priceIn(page, element) : null;
  return found ? { text: formatMoney(found.price), canPick: true } : refusal('pickerNoPrice');
}

/** What the arrow keys step through, in reading order. */
export function stopsOf(page: Page, field: string): Element[] {
  const elements = (field === 'price' ? page.amounts : linesOf(page)).map(({ element }) => element);
  return [...new Set(elements)].filter((element) => isUsable(page, element, field));
}
