import type { Transaction } from 'dexie';
import { fromVersion1 } from '@/lib/core/from-version-1';
import { summarize } from '@/lib/core/history';
import { newWatch, ownOfferKey } from '@/lib/core/new-watch';
import type { Observation } from '@/lib/core/observation';
import type { Watch } from '@/lib/core/watch';

/** Rewrites the watches of a version 1 database. Fields that it lacked take a new watch's values. */
export async function upgradeWatches(transaction: Transaction): Promise<void> {
  const [watches, entries] = [transaction.table('watches'), transaction.table<Observation>('observations')];
  const upgraded = new Map<string, Watch>();
  for (const old of await watches.toArray()) {
    const { confirmed, method, otherOptionPrice, suspectPrice, ...kept } = old;
    const summary = summarize(
      await entries.where('[watchId+firstAt]').between([old.id, 0], [old.id, Infinity]).toArray(),
    );
    const watch = newWatch(old.url, old.createdAt, { ...kept, ...fromVersion1(old, summary), summary });
    // Two addresses that version 1 told apart may have one key now.
    const offerKey = upgraded.has(watch.offerKey) ? ownOfferKey(watch) : watch.offerKey;
    upgraded.set(offerKey, { ...watch, offerKey });
  }
  await watches.clear();
  await watches.bulkAdd([...upgraded.values()]);
}
