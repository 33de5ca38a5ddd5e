import { belongTogether, type Grouped } from '@/lib/core/groups';
import { offerOf, shopOf } from '@/lib/core/offer';
import { productKeys } from '@/lib/core/product-keys';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';
import { atomically, db } from './database';
import { findWatch, getWatch, updateWatches } from './watches';

async function reachedFrom(start: Grouped): Promise<Watch[]> {
  const found = new Map<string, Watch>();
  const queue = [start];
  for (const member of queue) {
    for (const other of await db.watches.where('groupKeys').anyOf(member.groupKeys).toArray()) {
      if (found.has(other.id) || !belongTogether(member, other)) continue;
      found.set(other.id, other);
      queue.push(other);
    }
  }
  return [...found.values()];
}

/** The watch, then the other watches of its product. */
export async function groupOf(id: string): Promise<Watch[]> {
  const watch = await getWatch(id);
  return watch ? [watch, ...(await reachedFrom(watch)).filter((other) => other.id !== id)] : [];
}

/** The watches of a page's product at other shops, whether or not the page itself is watched. */
export async function watchedElsewhere(reading: Reading): Promise<Watch[]> {
  const offer = offerOf(reading);
  const shop = shopOf(reading.url);
  const start = (await findWatch(reading)) ?? { ...offer, shop, groupKeys: productKeys(offer) };
  return (await reachedFrom(start)).filter((other) => other.shop !== shop);
}

async function bind(watches: Watch[]): Promise<void> {
  const linkId = crypto.randomUUID();
  await updateWatches(
    watches.map((watch) => watch.id),
    () => ({ linkId }),
  );
}

/** Joins the groups of two watches. */
export function linkWatches(id: string, otherId: string): Promise<void> {
  return atomically(async () => bind([...(await groupOf(id)), ...(await groupOf(otherId))]));
}

/** Takes a watch out of its group. The rest stay together, even where it was what joined them. */
export function unlinkWatch(id: string): Promise<void> {
  return atomically(async () => {
    await bind((await groupOf(id)).slice(1));
    await updateWatches([id], () => ({ linkId: null, unlinked: true }));
  });
}
