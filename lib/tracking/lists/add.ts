import { LONGEST_TEXT } from '@/lib/core/list-watch/limits';
import { MAIN_LIST } from '@/lib/core/list-watch/mark';
import { DEFAULT_LIST_RULE } from '@/lib/core/list-watch/rule';
import { type ListWatch, newListWatch } from '@/lib/core/list-watch/watch';
import { atomically } from '@/lib/storage/database';
import { deleteWatches } from '@/lib/storage/deleted';
import { findListWatch, saveListWatch } from '@/lib/storage/list-watches';
import { getWatch, watchesAt } from '@/lib/storage/watches';

/**
 * Returns the watch's id, which is the same for a list that is watched twice. A product's watch that was imported for
 * this address, and has turned out to be a list, gives way.
 */
export function addListWatch(watch: ListWatch, address = watch.url): Promise<string> {
  return atomically(async () => {
    const earlier = await findListWatch(watch.key);
    if (!earlier) await saveListWatch(watch);
    const standIns = (await watchesAt(address)).filter(({ lastCheck }) => lastCheck?.outcome === 'list');
    await deleteWatches(
      standIns.map(({ id }) => id),
      watch.createdAt,
    );
    return (earlier ?? watch).id;
  });
}

/** Watches a product's address as a list instead. Its target becomes the highest price. */
export async function watchAsList(watchId: string, now: number): Promise<string> {
  const product = await getWatch(watchId);
  if (!product) throw new Error('That address is no longer watched.');
  const { url, name, rule, intervalHours, paused, allowed } = product;
  const highestPrice = rule.kind === 'target' ? rule.target : null;
  const fields = {
    name: name.slice(0, LONGEST_TEXT),
    rule: { ...DEFAULT_LIST_RULE, highestPrice },
    intervalHours,
    paused,
    allowed,
  };
  return addListWatch(newListWatch(url, MAIN_LIST, now, fields), url);
}
