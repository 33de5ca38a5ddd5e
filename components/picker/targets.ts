import { type MessageKey, t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Amount } from '@/lib/extract/dom/amounts';
import type { Page } from '@/lib/extract/dom/page';
import { textOf } from '@/lib/extract/dom/text';
import { withCurrency } from '@/lib/extract/fields/currency';
import { stockInRow } from '@/lib/extract/fields/row-stock';
import { priceIn } from '@/lib/extract/rank/price-in';
import { linesOf } from '@/lib/llm/outline/lines';

export const isSameTarget = (a: Target, b: Target | undefined): boolean =>
  'value' in a && b && 'value' in b ? a === b : a.element === b?.element;

/** An amount, or any other text's element. */
export type Target = { element: Element } | Amount;

export interface Preview {
  text: string;
  canPick: boolean;
}

const LONGEST_VALUE = 300;
// Larger elements are regions of the page, not a price.
const MOST_AMOUNTS = 3;
const TALLEST_ICON = 32;

const isLogo = ({ width, height }: HTMLImageElement): boolean => width >= 2 * height && height <= 3 * TALLEST_ICON;

/** A seller's row or a plan has a link, and so looks like a product's card. But it has no picture, only a logo, or a table around it. */
function isInProductCard(page: Page, element: Element): boolean {
  const card = page.cardOf(element);
  if (!card) return false;
  const images = [...card.querySelectorAll('img')];
  if (images.some((image) => image.height > TALLEST_ICON && !isLogo(image))) return true;
  const hasLogo = images.some((image) => image.height > 0 && isLogo(image));
  const isPictured = images.length > 0 || card.querySelector('[style*="url("]') !== null;
  return isPictured && !hasLogo && card.localName !== 'tr' && stockInRow(page, card) === null;
}

/** The amount that was aimed at, where its element alone would not say which. */
export function oneOfSeveral(page: Page, target: Target): Amount | undefined {
  const amounts = page.amountsIn(target.element);
  return amounts.find(
    (own) => own === target && amounts.some((other) => other !== own && other.position === own.position),
  );
}

export function previewOf(page: Page, target: Target, field: string): Preview {
  const { element } = target;
  const refusal = (key: MessageKey): Preview => ({ text: t(key), canPick: false });
  const text = textOf(element);
  if (isInProductCard(page, element)) return refusal('pickerOtherProduct');
  if (page.isStruck(element)) return refusal('pickerStruck');
  if (field !== 'price')
    return text && text.length <= LONGEST_VALUE ? { text, canPick: true } : refusal('pickerNoValue');
  const aimed = oneOfSeveral(page, target);
  if (aimed) return { text: formatMoney(withCurrency(page, aimed)), canPick: true };
  const isSmall = text.length <= LONGEST_VALUE && page.amountsIn(element).length <= MOST_AMOUNTS;
  const found = isSmall ? priceIn(page, element) : null;
  return found ? { text: formatMoney(found.price), canPick: true } : refusal('pickerNoPrice');
}

/** What the arrow keys step through, in reading order. */
export function stopsOf(page: Page, field: string): Target[] {
  const stops: Target[] =
    field === 'price'
      ? page.amounts
      : [...new Set(linesOf(page).map(({ element }) => element))].map((element) => ({ element }));
  return stops.filter(
    ({ element }) => !page.isHidden(element) && !page.isStruck(element) && !isInProductCard(page, element),
  );
}
