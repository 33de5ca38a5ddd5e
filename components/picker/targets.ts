import { type MessageKey, t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Page } from '@/lib/extract/dom/page';
import { textOf } from '@/lib/extract/dom/text';
import { priceIn } from '@/lib/extract/rank/price-in';
import { isUsable } from '@/lib/extract/sources/selectors/pointers';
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

function innermostAt(root: Document | ShadowRoot, x: number, y: number, overlay: Element): Element | undefined {
  const element = root.elementsFromPoint(x, y).find((found) => found !== overlay && found.getRootNode() === root);
  return (element?.shadowRoot && innermostAt(element.shadowRoot, x, y, overlay)) ?? element;
}

/** The page's element under the pointer. For a part of a split price, such as its cents, the whole price. */
export function targetAt(page: Page, x: number, y: number, overlay: Element): Element | undefined {
  const element = innermostAt(page.document, x, y, overlay);
  if (!element) return undefined;
  const isPart = (position: number): boolean => page.texts.holds(element, position);
  const split = page.amounts.find(
    (amount) =>
      amount.element.contains(element) &&
      (isPart(amount.position) || isPart(amount.position + 1) || isPart(amount.last)),
  );
  return split && split.position !== split.last ? split.element : element;
}
