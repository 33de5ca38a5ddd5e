import { toNumber } from '@/lib/core/money/money';
import { parseMachineAmount } from '@/lib/core/money/parse';
import type { Page } from '@/lib/extract/dom/page';
import { textOf } from '@/lib/extract/dom/text';
import type { Product } from '../offers/offer';
import type { Subject } from '../offers/subject';
import { isObject } from '../schema-org/json';
import { productFrom, type RawProduct } from './raw-product';
import { nameIn, readStateProduct } from './state-product';
import { type State, statesIn } from './states';
import { listIn, textIn } from './untyped';

const MOST_OBJECTS = 30_000;
const MOST_NAMESAKES = 20;
const LEAST_FIT = 0.75;
/** Keys under which other products, and the shopper's own lists, are kept. */
const ASIDE = /elated|ecommend|imilar|[uU]p[sS]ell|ross[sS]ell|ccessor|mpressions|ecentlyViewed|^(?:cart|basket)/;

/** The longest plain word of the product's name. No encoding changes it, so a script without it lacks the product. */
function keywordOf({ headings, page }: Subject): string {
  const title = headings.map(textOf).find(Boolean) ?? page.document.title;
  // The first letter is left out, since styles and templates change its case.
  const words = title.slice(0, 200).match(/[A-Za-z]{4,}/g) ?? [];
  return words.reduce((longest, word) => (word.length > longest.length ? word : longest), '').slice(1);
}

/** The priced object in a state whose name is most like the page's, the outermost of equals. */
function findProduct({ data, isProductView }: State, subject: Subject, keyword: string): RawProduct | undefined {
  const objects = new Set([data]);
  let best: { product: RawProduct; fit: number } | undefined;
  let namesakes = 0;
  let currency: unknown;
  for (const object of objects) {
    if (typeof object !== 'object' || !object) continue;
    for (const key in object) {
      const member = (object as Record<string, unknown>)[key];
      if (typeof member === 'object' && objects.size < MOST_OBJECTS && !ASIDE.test(key)) objects.add(member);
    }
    if (!isObject(object)) continue;
    currency ??= object.currencyCode ?? object.currency;
    const name = nameIn(object);
    const fit = name.includes(keyword) && name ? subject.fitOf(name) : 0;
    if (fit < LEAST_FIT || fit <= (best?.fit ?? 0)) continue;
    const product = readStateProduct(object, false);
    if (product) best = { product: { ...product, currency: product.currency ?? currency }, fit };
    if (best?.fit === 1 || ++namesakes === MOST_NAMESAKES) break;
  }
  const isOneProduct = isProductView && isObject(data) && listIn(data.content_ids ?? data.items).length < 2;
  return best?.product ?? (isOneProduct && !subject.hasNavigated() ? readStateProduct(data, true) : undefined);
}

/** Whether a state's amounts are whole units (0) or hundredths (2). Undefined where they cannot be trusted. */
function decimalsOf({ variants }: RawProduct, { isAnalytics }: State, page: Page): number | undefined {
  const hasDecimals = variants.some(({ price }) => /\D/.test(textIn(price)));
  if (hasDecimals && !isAnalytics) return 0;
  const shown = new Set(page.amounts.map(({ value }) => toNumber(value)));
  const amounts = variants.flatMap(({ price }) => parseMachineAmount(price) ?? []).map(toNumber);
  if (amounts.some((amount) => shown.has(amount))) return 0;
  // Analytics often leave out tax, so a page that shows amounts must show theirs.
  if (isAnalytics) return shown.size === 0 ? 0 : undefined;
  return amounts.some((amount) => shown.has(amount / 100)) ? 2 : undefined;
}

/** Looks for the page's product in the state of any app, and in analytics layers. */
export function searchProducts(subject: Subject): Product[] {
  const keyword = keywordOf(subject);
  for (const state of statesIn(subject.page.document, keyword)) {
    const raw = findProduct(state, subject, keyword);
    const decimals = raw && decimalsOf(raw, state, subject.page);
    const product = raw && decimals !== undefined && productFrom({ ...raw, decimals }, state.name, subject);
    if (product) return [product];
  }
  return [];
}
