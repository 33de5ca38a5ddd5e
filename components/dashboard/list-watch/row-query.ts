import type { KnownRow } from '@/lib/core/list-watch/row';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { toNumber } from '@/lib/core/money/money';
import { plainName } from '@/lib/core/names';
import { isWanted } from '@/lib/tracking/lists/news';

export interface RowQuery {
  search: string;
  show: 'listed' | 'wanted' | 'left';
  order: 'shop' | 'cheapest' | 'latest';
}

export const isListed = ({ state }: KnownRow): boolean => state === 'listed' || state === 'missing';

/** The rows that a query asks for, in its order. */
export function queryRows(
  rows: KnownRow[],
  { rule, lastRun }: ListWatch,
  { search, show, order }: RowQuery,
): KnownRow[] {
  const places = new Map(lastRun?.order.map((id, place) => [id, place]));
  const rankOf: Record<RowQuery['order'], (row: KnownRow) => number> = {
    shop: ({ id }) => places.get(id) ?? places.size,
    cheapest: ({ price }) => (price ? toNumber(price) : Number.MAX_VALUE),
    latest: ({ history }) => -(history.at(-1)?.at ?? 0),
  };
  const words = search.split(/\s+/).map(plainName).filter(Boolean);
  return rows
    .filter((row) => isListed(row) !== (show === 'left') && (show !== 'wanted' || isWanted(rule, row)))
    .filter(({ name }) => words.every((word) => plainName(name ?? '').includes(word)))
    .sort((a, b) => rankOf[order](a) - rankOf[order](b));
}
