// Rows that turn up in a list and yet are no news.

import type { KnownRow, Sighting } from '@/lib/core/list-watch/row';
import { compareAmounts, sameMoney } from '@/lib/core/money/money';
import { nameLikeness } from '@/lib/core/names';
import { pageKey, variantInUrl } from '@/lib/core/offer';
import type { Found } from './row-history';

/** Fewer rows come and go together in any list. */
export const CROWD = 5;
const OUTAGE_SHARE = 1 / 3;

/** Tells whether a row is only one colour or size of a product that the list has had as a whole. */
export function isPartOfOneAmong(known: KnownRow[]): (seen: Sighting) => boolean {
  let wholes: Set<string> | undefined;
  return ({ url }) => {
    if (!url || !variantInUrl(url)) return false;
    wholes ??= new Set(known.flatMap((row) => (row.url && !variantInUrl(row.url) ? pageKey(row.url) : [])));
    return wholes.has(pageKey(url));
  };
}

/** An advert that has been posted again with a word more or less, such as "urgent". `absent` are the rows that have just left. */
export function isRewordingOf(absent: KnownRow[], { name, price }: Sighting): boolean {
  return !!price && absent.some((row) => sameMoney(row.price, price) && nameLikeness(row.name ?? '', name ?? '') === 1);
}

/** Much of a list that left in one run and is back in one was hidden by a fault of the shop's. Only a lower price is news. */
export function withoutOutages(changes: Found[], rowCount: number): Found[] {
  const leaving = ({ row }: Found) => row.history.at(-2);
  const isCheaper = ({ price }: Found, was = price): boolean => !!price && !!was && compareAmounts(price, was) < 0;
  const returns = Map.groupBy(
    changes.filter(({ kind }) => kind === 'back'),
    (change) => leaving(change)?.at,
  );
  const crowds = [...returns.values()].filter(({ length }) => length >= Math.max(CROWD, OUTAGE_SHARE * rowCount));
  const hidden = new Set(crowds.flat().filter((change) => !isCheaper(change, leaving(change)?.price)));
  return changes.filter((change) => !hidden.has(change));
}
