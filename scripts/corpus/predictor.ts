// Runs in a saved page.

import { minorDigits } from '@/lib/core/money/currency';
import { type Money, toDecimal } from '@/lib/core/money/money';
import type { PageKind } from '@/lib/core/reading';
import type { Availability, Source } from '@/lib/core/values';
import { openPage } from '@/lib/extract/dom/page';
import { readDocument } from '@/lib/extract/product';
import { readShopData, searchState } from '@/lib/extract/sources/embedded/embedded';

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

export function predict(url: string, structuredOnly: boolean): Prediction {
  const result = readDocument(document, url, undefined, { structuredOnly });
  const reading = result.kind === 'refused' ? null : result;
  const price = reading?.kind === 'product' ? reading.price : null;
  return {
    kind: reading?.kind ?? 'other',
    name: reading?.fields.name?.value ?? null,
    price: price && decimal(price.value),
    currency: price?.value.currency ?? null,
    sku: reading?.fields.sku?.value ?? null,
    availability: reading?.fields.availability?.value ?? null,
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
