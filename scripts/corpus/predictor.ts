// Runs in a saved page.

import { minorDigits } from '@/lib/core/money/currency';
import { type Money, toDecimal } from '@/lib/core/money/money';
import type { PageKind, Reading } from '@/lib/core/reading';
import type { Availability, Source } from '@/lib/core/values';
import { openPage } from '@/lib/extract/dom/page';
import { readProduct } from '@/lib/extract/product';
import { asShown } from '@/lib/extract/rank/candidates';
import { readShopData, searchState } from '@/lib/extract/sources/embedded/embedded';
import { readMarkup } from '@/lib/extract/sources/schema-org/product';

export { removePrice } from './remove-price';

export interface Prediction {
  kind: PageKind;
  name: string | null;
  price: string | null;
  currency: string | null;
  sku: string | null;
  availability: Availability | null;
  sure: boolean;
  source: Source | null;
}

const MICRODATA = ['itemscope', 'itemtype', 'itemprop', 'itemid', 'itemref'];
const RDFA = ['vocab', 'prefix', 'typeof', 'property', 'resource', 'about', 'datatype', 'inlist', 'content'];

function decimal(amount: Money): string {
  return toDecimal(amount, amount.currency ? minorDigits(amount.currency) : 2);
}

export function stripStructuredData(root: ParentNode = document): void {
  for (const element of root.querySelectorAll('script, meta')) element.remove();
  for (const element of root.querySelectorAll('*')) {
    for (const name of [...MICRODATA, ...RDFA]) element.removeAttribute(name);
    if (element.shadowRoot) stripStructuredData(element.shadowRoot);
  }
}

/** What the structured data alone says. The extension never reads a page this way. */
function stated(document: Document, url: string): Partial<Reading> {
  const {
    prices: [first],
    fields,
    productCount,
  } = readMarkup(openPage(document, url));
  const price = first ? { ...first, value: asShown(first.value, []).value } : null;
  return { kind: price || productCount > 0 ? 'product' : 'other', price, fields, sure: true };
}

export function predict(url: string, structuredOnly: boolean, shown = document): Prediction {
  const result = structuredOnly ? stated(shown, url) : readProduct(shown, url).reading;
  const reading = result.kind === 'refused' ? null : result;
  const price = reading?.kind === 'product' ? (reading.price ?? null) : null;
  return {
    kind: reading?.kind ?? 'other',
    name: reading?.fields?.name?.value ?? null,
    price: price && decimal(price.value),
    currency: price?.value.currency ?? null,
    sku: reading?.fields?.sku?.value ?? null,
    availability: reading?.fields?.availability?.value ?? null,
    sure: Boolean(price && reading?.sure),
    source: price?.source ?? null,
  };
}

/** Every amount that the reader can choose from. */
export function candidates(url: string): string[] {
  const page = openPage(document, url);
  const published = [readShopData(page), searchState(page)].flatMap(({ prices }) => prices);
  return [...new Set([...page.amounts, ...published].map(({ value }) => decimal(value)))];
}
