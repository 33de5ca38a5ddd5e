import { browser } from 'wxt/browser';
import { shopOf, sitePattern } from '@/lib/core/offer';
import type { Watch } from '@/lib/core/watch';
import { secrets } from '@/lib/storage/settings';
import { listWatches, removeWatches, restoreWatches } from '@/lib/storage/watches';
import { askWatching } from '@/lib/tracking/client';
import { saveThenRequest } from './save-then-request';
import { showToast } from './Toast';

/** The allowed sites that only these watches need. An import allows a shop's https and "www." forms too. */
async function sitesOnlyFor(stopped: Watch[]): Promise<string[]> {
  const [watches, { model, ntfyUrl, webhookUrl }, { origins = [] }] = await Promise.all([
    listWatches(),
    secrets.get(),
    browser.permissions.getAll(),
  ]);
  const ids = new Set(stopped.map(({ id }) => id));
  const shops = new Set(stopped.map(({ url }) => shopOf(url)));
  const kept = watches.filter(({ id }) => !ids.has(id)).map(({ url }) => url);
  for (const url of [...kept, model?.baseUrl, ntfyUrl, webhookUrl]) if (url) shops.delete(shopOf(url));
  // What the user allowed with a wildcard, in the browser's own settings, is not ours to give back.
  return origins.filter((pattern) => /^https?:\/\/[^*]+\/\*$/.test(pattern) && shops.has(shopOf(pattern)));
}

/** The prompt closes a popup, and the worker hears only of a yes. Until then, the watch must say that it is not checked. */
function without(origins: string[], watch: Watch): Watch {
  return origins.includes(sitePattern(watch.url)) ? { ...watch, allowed: false } : watch;
}

/** Deletes watches, gives back the sites that nothing else needs, and says so with an undo for both. */
export async function stopWatching(watches: Watch[], message: string): Promise<void> {
  const origins = await sitesOnlyFor(watches);
  const removed = await removeWatches(watches.map(({ id }) => id));
  // The undo is offered first, so that a browser or a worker that fails to answer cannot cost it.
  showToast(message, async () => {
    const restoring = restoreWatches({ ...removed, watches: removed.watches.map((watch) => without(origins, watch)) });
    await (origins.length > 0 ? saveThenRequest(restoring, origins) : restoring);
    await askWatching('wake', null);
  });
  if (origins.length > 0) await browser.permissions.remove({ origins });
  await askWatching('wake', null);
}
