import { areOneOffer } from '@/lib/core/same-offer';
import type { Watch } from '@/lib/core/watch';
import { findWatchByUrl, watchesAt } from '@/lib/storage/watches';
import { Refused } from '../problem';
import { findColumns } from './columns';
import { type Plan, type Skipped, skippedFor } from './plan';
import { watchOfRow } from './row';
import type { Sheet } from './sheet';

/** A row that names an exact offer doubles only that one. A bare address doubles any watch of its page. */
async function isWatched(watch: Watch): Promise<boolean> {
  const namesOffer = watch.pageName !== null || watch.sku !== null;
  if (namesOffer) return (await watchesAt(watch.url)).some((own) => areOneOffer(own, watch));
  return (await findWatchByUrl(watch.url)) !== undefined;
}

export async function planList({ headings, rows }: Sheet, now: number): Promise<Plan> {
  const columns = findColumns(headings);
  const { url: urlAt } = columns.at;
  if (urlAt === undefined || rows.length === 0) throw new Refused('importNoAddresses');

  const watches: Plan['incoming']['watches'] = [];
  const skipped: Skipped[] = [];
  const rowOfOffer = new Map<string, number>();
  for (const [index, { number, cells }] of rows.entries()) {
    try {
      if (cells.slice(headings.length).some(Boolean)) throw new Refused('skipExtraCells');
      // The newest watch is listed first, so this keeps the file's order.
      const watch = watchOfRow(cells, columns, now - index);
      const earlier = rowOfOffer.get(watch.offerKey);
      if (earlier) throw new Refused('skipRepeated', earlier);
      if (await isWatched(watch)) throw new Refused('skipWatched');
      rowOfOffer.set(watch.offerKey, number);
      watches.push({ watch, history: [] });
    } catch (error) {
      skipped.push(skippedFor(error, number, cells[urlAt] || cells.filter(Boolean).join(', ')));
    }
  }
  return { kind: 'list', incoming: { watches }, skipped, unusedColumns: columns.unused };
}
