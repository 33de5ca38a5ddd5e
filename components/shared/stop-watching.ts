import type { Watch } from '@/lib/core/watch';
import { askWatching } from '@/lib/tracking/client';
import { saveThenRequest } from './save-then-request';
import { showToast } from './Toast';

/** Brings deleted watches back, and asks again for the sites that they had. Call it straight from a click. */
export async function restoreWatches(watches: Watch[], otherSites: string[] = []): Promise<void> {
  const restoring = askWatching('restoreWatches', { ids: watches.map(({ id }) => id) });
  const sites = [...watches.filter(({ allowed }) => allowed).map(({ url }) => url), ...otherSites];
  await (sites.length > 0 ? saveThenRequest(restoring, sites) : restoring);
}

/** Deletes watches, gives back the sites that nothing else needs, and says so with an undo for both. */
export async function stopWatching(watches: Watch[], message: string): Promise<void> {
  const { givenBack } = await askWatching('deleteWatches', { ids: watches.map(({ id }) => id) });
  showToast(message, () => restoreWatches(watches, givenBack));
}
