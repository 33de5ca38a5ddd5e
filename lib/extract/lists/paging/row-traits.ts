import { LONGEST_TEXT } from '@/lib/core/list-watch/limits';
import type { Page } from '../../dom/page';
import { fieldsOf } from '../fields';
import type { PlacedRow } from '../list';
import { ADVERT } from './words';

/** Plain "data-id" is left out: it is as often a place in the list. */
const CODE_ATTRIBUTES = [
  'data-asin',
  'data-sku',
  'data-product-sku',
  'data-product-id',
  'data-product_id',
  'data-productid',
  'data-pid',
  'data-item-id',
  'data-itemid',
  'data-listing-id',
  'data-listingid',
  'data-adid',
];
const ADVERT_MARKUP = 'a[rel~=sponsored],[class~="sponsored" i],[class~="advert" i],[class~=ad],.AdHolder';

function first({ elements }: PlacedRow, selector: string): Element | undefined {
  return elements.flatMap((part) => (part.matches(selector) ? part : (part.querySelector(selector) ?? [])))[0];
}

/** Each row's code, from the first attribute that most rows have a value of their own for. */
export function codesOf(rows: PlacedRow[]): (string | null)[] {
  for (const attribute of CODE_ATTRIBUTES) {
    const codes = rows.map(
      (row) => first(row, `[${attribute}]`)?.getAttribute(attribute)?.slice(0, LONGEST_TEXT) || null,
    );
    if (new Set(codes.filter(Boolean)).size > rows.length / 2) return codes;
  }
  return rows.map(() => null);
}

/** Which rows are paid for. Where most say so, the label is a decoy or the list is all adverts, and it tells nothing. */
export function advertsAmong(page: Page, rows: PlacedRow[]): boolean[] {
  const adverts = rows.map((row) => {
    const marked = first(row, ADVERT_MARKUP);
    return (marked && !page.isHidden(marked)) || fieldsOf(page, row.elements).some(({ text }) => ADVERT.test(text));
  });
  return adverts.filter(Boolean).length > rows.length / 2 ? rows.map(() => false) : adverts;
}
