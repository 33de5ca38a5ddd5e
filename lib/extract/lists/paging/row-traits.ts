import { handleOf } from '@/lib/core/list-watch/address';
import { LONGEST_TEXT } from '@/lib/core/list-watch/limits';
import { SOLD } from '../../data/stock-words';
import { CUE, cuesIn, isKnownPhrase } from '../../dom/cues';
import type { Page } from '../../dom/page';
import { fieldsOf } from '../fields';
import type { PlacedRow } from '../list';
import { bannersAmong } from './banners';
import type { Wanted } from './find-again';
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
const ADVERT_MARKUP =
  'a[rel~=sponsored],[class~="sponsored" i],[class~="advert" i],[class~=ad],.AdHolder,.promoted,.featured-ad,.top-ad,.topad,.is-topad';
const BRACKETS = /^[[(【［]|[\])】］]$/g;
const NEARLY_ALL = 0.8;
/** Fewer known rows may all be promoted by chance, so the last verdict stands. */
const ENOUGH_TO_JUDGE = 4;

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

/** A sticker that is only a picture says it to a screen reader. */
function hasSoldSticker(page: Page, part: Element): boolean {
  // The first picture is the product's, or stands in for it with "Coming soon".
  return [...part.querySelectorAll('img,[role=img]')].slice(1).some((picture) => {
    const label = picture.getAttribute('aria-label') ?? picture.getAttribute('alt') ?? '';
    return (SOLD.test(label) || (isKnownPhrase(label) && cuesIn(label) === CUE.soldOut)) && !page.isHidden(picture);
  });
}

/** By a badge, or by a word in capitals at either end of its name. */
export function isSold(page: Page, { elements, name, availability }: PlacedRow): boolean {
  if (availability !== 'InStock' && elements.some((part) => hasSoldSticker(page, part))) return true;
  const words = name?.match(/\p{L}+/gu) ?? [];
  const shouted = [words[0], words.at(-1)].filter((word) => word === word?.toUpperCase());
  return [...shouted, ...fieldsOf(page, elements).map(({ text }) => text)].some((text) => SOLD.test(text ?? ''));
}

function isLabelledAdvert(page: Page, row: PlacedRow): boolean {
  const marked = first(row, ADVERT_MARKUP);
  return (
    (marked && !page.isHidden(marked)) ||
    fieldsOf(page, row.elements).some(({ text }) => ADVERT.test(text.replace(BRACKETS, '')))
  );
}

/**
 * Which rows are banners or paid for. The label tells nothing where nearly all of the list's own rows bear it: it is then a decoy,
 * or the list is of classified adverts. Counting every row would not do, since adverts may fill a search that has run dry.
 */
export function advertsAmong(
  page: Page,
  rows: PlacedRow[],
  { mark, handles, isFirstPage }: Wanted,
): { adverts: boolean[]; labelsAllAsAdverts: boolean } {
  const labelled = new Set(rows.filter((row) => isLabelledAdvert(page, row)));
  const known = new Set(isFirstPage ? handles : []);
  const own = mark.labelsAllAsAdverts === null ? rows : rows.filter((row) => known.has(handleOf(row)));
  const labelsAllAsAdverts =
    (own.length < ENOUGH_TO_JUDGE ? mark.labelsAllAsAdverts : null) ??
    own.filter((row) => labelled.has(row)).length > NEARLY_ALL * own.length;
  const banners = bannersAmong(rows);
  const adverts = rows.map((row, index) => banners[index] || (!labelsAllAsAdverts && labelled.has(row)));
  return { adverts, labelsAllAsAdverts };
}
