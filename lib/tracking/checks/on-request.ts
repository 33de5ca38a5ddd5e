import { requestChecks } from '@/lib/storage/check-requests';
import { listListWatches, updateListWatch } from '@/lib/storage/list-watches';
import { listPaces } from '@/lib/storage/sites';
import { listWatches } from '@/lib/storage/watches';
import { siteOf, waitsUntil } from './pace';
import { runDueChecks } from './queue';

export interface Queued {
  queued: number;
  /** Watches left out because their shop has asked us to wait. */
  putOff: number;
}

/** Starts checks of these watches or, given null, of all that are checked on schedule. */
export async function checkNow(ids: string[] | null): Promise<Queued> {
  const now = Date.now();
  const wanted = new Set(ids);
  const chosen = (await listWatches()).filter(
    ({ id, allowed, paused, check, choice }) =>
      allowed && choice !== 'unknown' && (ids ? wanted.has(id) : !paused && check.state !== 'blocked'),
  );
  const waiting = new Set((await listPaces()).filter((pace) => waitsUntil(pace, now) > now).map(({ site }) => site));
  const ready = chosen.filter(({ url }) => !waiting.has(siteOf(url))).map(({ id }) => id);
  await requestChecks(ready, now);
  const lists = ids ? [] : (await listListWatches()).filter(({ allowed, paused }) => allowed && !paused);
  for (const { id } of lists) await updateListWatch(id, { requestedAt: now });
  await runDueChecks();
  return { queued: ready.length + lists.length, putOff: chosen.length - ready.length };
}
