// Runs backstage: `rig.module('tests/e2e/support/arrange.ts')`. It stores watches with a past, which no test can wait for.
import type { Activity } from '@/lib/core/activity';
import type { Alert } from '@/lib/core/alert';
import { summarize } from '@/lib/core/history';
import { parseMachineAmount } from '@/lib/core/money/parse';
import { newWatch } from '@/lib/core/new-watch';
import type { Observation } from '@/lib/core/observation';
import { DAY } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import { logActivity } from '@/lib/storage/activity';
import { db } from '@/lib/storage/database';

export { clearDatabase } from '@/lib/storage/database';
export { getWatch, listWatches } from '@/lib/storage/watches';

export type Stretch = [price: string | null, days: number, changes?: Partial<Observation>];

function historyOf(watchId: string, stretches: Stretch[], currency: string, end: number): Observation[] {
  let at = end - stretches.reduce((total, [, days]) => total + days * DAY, 0);
  return stretches.map(([price, days, changes]) => {
    const firstAt = at;
    at += days * DAY;
    return {
      watchId,
      firstAt,
      lastAt: at - 1,
      price: parseMachineAmount(price, currency),
      listPrice: null,
      isRange: false,
      availability: price ? 'InStock' : 'OutOfStock',
      sure: true,
      source: 'json-ld',
      ...changes,
    };
  });
}

/** A watch that has just been checked, and so is not due. Its history ends `daysAgo`. Returns its id. */
export async function addWatch(
  url: string,
  name: string,
  stretches: Stretch[],
  { currency = 'USD', daysAgo = 0, ...fields }: Partial<Watch> & { currency?: string; daysAgo?: number } = {},
): Promise<string> {
  const [id, now] = [crypto.randomUUID(), Date.now()];
  const history = historyOf(id, stretches, currency, now - daysAgo * DAY);
  const summary = summarize(history);
  const watch = newWatch(url, history[0]?.firstAt ?? now, {
    id,
    name,
    pageName: name,
    allowed: true,
    check: { state: 'following', via: 'fetch', comparedAt: now },
    lastCheck: { at: now, outcome: 'price' },
    summary,
    ...fields,
  });
  watch.alertMemory = { ...watch.alertMemory, stock: summary.latest?.availability ?? null };
  await db.observations.bulkAdd(history);
  await db.watches.add(watch);
  return id;
}

/** An alert about a watch's latest price, and the check that found it. */
export async function addAlert(watchId: string, fields: Partial<Alert>, outcome: Activity['outcome']): Promise<void> {
  const { name, url, shop, summary } = (await db.watches.get(watchId)) as Watch;
  const at = fields.at ?? Date.now();
  const [price, previous] = [summary.lastSure?.price ?? null, summary.highest];
  const about = { watchId, at, name, url, price, previous };
  await db.alerts.add({
    id: crypto.randomUUID(),
    kind: 'drop',
    seen: false,
    notified: true,
    deliveries: [],
    ...about,
    ...fields,
  });
  await logActivity({ at, shop, watchId, via: 'fetch', source: 'json-ld', outcome, durationMs: 412 });
}
