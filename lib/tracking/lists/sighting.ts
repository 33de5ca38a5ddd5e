import { LONGEST_TEXT } from '@/lib/core/list-watch/limits';
import type { Sighting } from '@/lib/core/list-watch/row';
import type { Glimpse } from '@/lib/core/list-watch/watch';
import { offerUrl } from '@/lib/core/offer';
import type { ListPage, PagedRow } from '@/lib/extract/lists/paging/api';

type PriceTerms = Pick<
  Sighting,
  'price' | 'isRange' | 'role' | 'unit' | 'period' | 'rate' | 'fee' | 'details' | 'hasLowerPrice'
>;

/** A row's price, and what says what it buys. */
export function priceTermsOf(row: PriceTerms): PriceTerms {
  const { price, isRange, role, unit, period, rate, fee, details, hasLowerPrice } = row;
  return { price, isRange, role, unit, period, rate, fee, details, hasLowerPrice };
}

/** What a list watch keeps of a row. */
export function sightingOf(row: PagedRow): Sighting {
  const { code, name, url, image, listPrice, isOdd, availability } = row;
  return {
    code,
    name: name?.slice(0, LONGEST_TEXT) ?? null,
    url: url && offerUrl(url),
    image,
    ...priceTermsOf(row),
    listPrice: listPrice ?? undefined,
    isOdd,
    isSoldOut: availability === 'OutOfStock',
  };
}

export function glimpseOf({ list, next }: ListPage): Glimpse {
  return { rows: list.rows.filter(({ isAdvert }) => !isAdvert).map(sightingOf), hasNext: next.kind !== 'none' };
}
