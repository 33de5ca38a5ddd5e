import type { Locators } from '@/lib/core/pick';
import type { Template } from '@/lib/core/template';
import type { Page } from '@/lib/extract/dom/page';
import { priceIn } from '@/lib/extract/rank/price-in';
import { matchesOf } from './locator';

/** Whether an element may speak for the page's own product. Only a list price may be struck. */
export function isUsable(page: Page, element: Element, field: string): boolean {
  return !page.isHidden(element) && !page.cardOf(element) && (field === 'listPrice' || !page.isStruck(element));
}

/** The one element that a locator names. Of several matches, hidden, struck and other products' ones do not count. */
export function soleMatch(page: Page, locator: string, field: string): Element | null {
  let matches = matchesOf(page.document, locator);
  if (matches.length > 1) matches = matches.filter((element) => isUsable(page, element, field));
  return matches.length === 1 ? (matches[0] as Element) : null;
}

interface Located {
  element: Element;
  /** The share of the locators that name it. */
  support: number;
}

function vote(page: Page, locators: Locators, field: string): Located | null {
  const votes = new Map<Element, number>();
  for (const locator of locators) {
    const element = soleMatch(page, locator, field);
    if (element) votes.set(element, (votes.get(element) ?? 0) + 1);
  }
  // The sort is stable, so the sturdier locator wins a tie.
  const [winner] = [...votes].sort((a, b) => b[1] - a[1]);
  return winner ? { element: winner[0], support: winner[1] / locators.length } : null;
}

/** The element that most of the locators name, even if it is now struck or hidden. */
export function locate(page: Page, locators: Locators): Element | null {
  return vote(page, locators, 'price')?.element ?? null;
}

export interface Fit {
  template: Template;
  elements: Record<string, Element>;
  score: number;
}

const MOST_AMOUNTS_IN_A_BOX = 4;
// So that a layout which knows the very element comes first.
const BOX_SUPPORT = 0.1;

/** The element of the price that a small block shows. */
export function priceInBox(page: Page, box: Element): Element | undefined {
  return page.amountsIn(box).length <= MOST_AMOUNTS_IN_A_BOX ? priceIn(page, box)?.element : undefined;
}

function find(page: Page, { fields, priceBox }: Template, field: string): Located | null {
  const isValue = (element: Element): boolean =>
    isUsable(page, element, field) && (!/^(price|listPrice)$/.test(field) || page.amountsIn(element).length > 0);
  const found = vote(page, fields[field] ?? [], field);
  if (found && isValue(found.element)) return found;
  const box = field === 'price' && priceBox && locate(page, priceBox);
  const element = box && priceInBox(page, box);
  return element && isValue(element) ? { element, support: BOX_SUPPORT } : null;
}

function fitOf(page: Page, template: Template): Fit {
  const fit: Fit = { template, elements: {}, score: 0 };
  for (const field of Object.keys(template.fields)) {
    const found = find(page, template, field);
    if (found) {
      fit.elements[field] = found.element;
      fit.score += found.support;
    }
  }
  return fit;
}

/** The templates that apply to a page, the best first. A layout applies only where its price is found. */
export function fitsOf(page: Page, templates: Template[]): Fit[] {
  return templates
    .map((template) => fitOf(page, template))
    .filter(({ template, elements, score }) => (template.fields.price ? elements.price : score > 0))
    .sort((a, b) => b.score - a.score || b.template.learnedAt - a.template.learnedAt);
}

/** Each field's element: from the one layout that fits best, and from the templates of the user's own fields. */
export function fittedElements(page: Page, templates: Template[]): Record<string, Element> {
  const fits = fitsOf(page, templates);
  const layout = fits.find(({ elements }) => elements.price);
  const chosen = fits.filter((fit) => fit === layout || !fit.elements.price);
  return Object.assign({}, ...chosen.reverse().map(({ elements }) => elements));
}

export function templateElements(page: Page, templates: Template[]): Record<string, Element> {
  return fittedElements(
    page,
    templates.filter(({ trusted }) => trusted),
  );
}
