import { LONGEST_TEXT } from '@/lib/core/list-watch/limits';
import type { ListMark } from '@/lib/core/list-watch/mark';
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
const FEW_ADVERTS = 8;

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

export function isLabelledAdvert(page: Page, row: PlacedRow): boolean {
  const marked = first(row, ADVERT_MARKUP);
  return (marked && !page.isHidden(marked)) || fieldsOf(page, row.elements).some(({ text }) => ADVERT.test(text));
}

/**
 * Which rows are paid for. Where the label is a decoy, or the list is all adverts, it tells nothing. A few adverts may
 * still outnumber the rows of a last page, or of a search that has run dry.
 */
export function advertsAmong(page: Page, rows: PlacedRow[], mark: ListMark): boolean[] {
  const adverts = rows.map((row) => isLabelledAdvert(page, row));
  const isUsual = adverts.filter(Boolean).length > Math.max(rows.length / 2, FEW_ADVERTS);
  return mark.labelsAllAsAdverts || isUsual ? rows.map(() => false) : adverts;
}
