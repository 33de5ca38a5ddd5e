import { createContext } from 'preact';
import { type Listed, MOST_WITNESSES } from '@/lib/core/listed';
import type { Row } from '@/lib/extract/lists/list';

/** The address of the page that the rows are from. Null in a private window, which keeps no more than it must. */
export const ListAddress = createContext<string | null>(null);

type PricedRow = Pick<Row, 'url' | 'price' | 'isRange'>;

/** What a watch keeps of a row's price. A "from" price is no price of any one offer. */
export function listedOf(row: PricedRow, rows: PricedRow[], url: string | null): Listed | null {
  if (!url || !row.price || row.isRange) return null;
  const witnesses: Listed['witnesses'] = [];
  for (const other of rows) {
    if (other.url && other.url !== row.url && other.price && !other.isRange) {
      if (witnesses.push({ url: other.url, price: other.price }) === MOST_WITNESSES) break;
    }
  }
  return { url, price: row.price, witnesses };
}
