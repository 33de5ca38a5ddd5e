import type { Page } from '@/lib/extract/dom/page';
import type { Markup } from '../markup';
import { mergeProducts } from '../offers/merge';
import type { Product } from '../offers/offer';
import { Subject } from '../offers/subject';
import { readMarkup } from '../schema-org/product';
import { PLATFORMS } from './platforms';
import { productFrom } from './raw-product';
import { PageData } from './scripts';
import { searchProducts } from './search';

function platformProducts(subject: Subject): Product[] {
  const { document, url } = subject.page;
  for (const { name, read } of PLATFORMS) {
    const raw = read(new PageData(document), url);
    const product = raw && productFrom(raw, name, subject);
    if (product) return [product];
  }
  return [];
}

/** A page's structured data together with its shop platform's, with one variant chosen across both. */
export function readShopData(page: Page, variantId?: string): Markup {
  return readMarkup(page, variantId, platformProducts);
}

export function pricedCountry({ document }: Page): string | undefined {
  return PLATFORMS.map(({ country }) => country?.(new PageData(document))).find(Boolean);
}

/** The product in an app's state or an analytics layer. The search is costly, so it is for pages that give no other. */
export function searchState(page: Page, variantId?: string): Markup {
  return mergeProducts(page, searchProducts(new Subject(page)), variantId);
}
