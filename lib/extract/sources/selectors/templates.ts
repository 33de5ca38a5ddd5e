import type { Template } from '@/lib/core/template';
import type { Amount } from '@/lib/extract/dom/amounts';
import type { Page } from '@/lib/extract/dom/page';
import { priceIn } from '@/lib/extract/rank/price-in';
import { isUsable, type Located, locate } from './locate';
import { locatePicked } from './picked';

/** A template on a page. */
export interface Fit {
  template: Template;
  elements: Record<string, Element>;
  /** Missing for the template of an own field. */
  amount: Amount | undefined;
  support: number;
}

const MOST_AMOUNTS_IN_A_BOX = 4;
// So that a layout which knows the very element comes first.
const BOX_SUPPORT = 0.1;

/** The price that a small element shows, if it may speak for the product. */
export function amountIn(page: Page, element: Element | undefined): Amount | undefined {
  const isSmall =
    element && isUsable(page, element, 'price') && page.amountsIn(element).length <= MOST_AMOUNTS_IN_A_BOX;
  return isSmall ? priceIn(page, element)?.amount : undefined;
}

function findPrice(page: Page, { fields: { price = [] }, priceBox, priceTraits }: Template): Located | null {
  const found = locatePicked(page, { ...priceTraits, locators: price }).price;
  if (amountIn(page, found?.element)) return found;
  const box = priceBox && locate(page, priceBox);
  return box ? { ...box, support: BOX_SUPPORT } : null;
}

function fitOf(page: Page, template: Template): Fit[] {
  const price = template.fields.price && findPrice(page, template);
  const amount = amountIn(page, price?.element);
  // A layout applies only where its price is found.
  if (template.fields.price && !amount) return [];
  const fit: Fit = { template, elements: {}, amount, support: price?.support ?? 0 };
  for (const [field, selectors] of Object.entries(template.fields)) {
    const found = field === 'price' ? null : locate(page, selectors, field);
    if (!found || !isUsable(page, found.element, field)) continue;
    fit.elements[field] = found.element;
    fit.support += found.support;
  }
  return fit.support > 0 ? [fit] : [];
}

/** The templates that apply to a page: the user's corrections first, then the best fit. */
export function fitsOf(page: Page, templates: Template[]): Fit[] {
  const isCorrection = ({ template }: Fit): number => Number(template.rejected !== undefined);
  return templates
    .flatMap((template) => fitOf(page, template))
    .sort(
      (a, b) =>
        isCorrection(b) - isCorrection(a) || b.support - a.support || b.template.learnedAt - a.template.learnedAt,
    );
}

/** Each field's element: from the one layout that fits best, and from the templates of the user's own fields. */
export function elementsOf(fits: Fit[]): Record<string, Element> {
  const layout = fits.find(({ amount }) => amount);
  const chosen = fits.filter((fit) => fit === layout || !fit.amount);
  return Object.assign({}, ...chosen.reverse().map(({ elements }) => elements));
}
