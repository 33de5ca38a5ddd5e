import { stopWatching } from '@/components/shared/stop-watching';
import { showToast } from '@/components/shared/Toast';
import { requestSites } from '@/lib/browser/sites';
import { counted, t } from '@/lib/browser/strings';
import type { Watch, WatchEdit } from '@/lib/core/watch';
import { idsOf } from '@/lib/storage/groups';
import { askWatching } from '@/lib/tracking/client';

/** Send only the fields that the user changed: another window may have changed the others. */
export function edit(watches: Watch[], change: WatchEdit | ((watch: Watch) => WatchEdit)): Promise<void> {
  const edits = watches.map((watch) => ({ id: watch.id, ...(typeof change === 'function' ? change(watch) : change) }));
  return askWatching('editWatches', edits);
}

/** Call it straight from a click: it prompts. */
export async function allowShopsOf(watches: Watch[]): Promise<void> {
  const isGranted = await requestSites(watches.map((watch) => watch.url));
  if (!isGranted) showToast(t('watchAllowDeclined'));
}

/** Null checks every watch that is not paused. */
export async function checkNow(watches: Watch[] | null): Promise<void> {
  const { queued, putOff } = await askWatching('checkNow', { ids: watches && idsOf(watches) });
  const notAllowed = watches?.filter((watch) => !watch.allowed).length ?? 0;
  const isUnclear = watches?.some(({ choice }) => choice === 'unknown');
  const remarks = [
    putOff > 0 && counted('watchPutOff', putOff),
    notAllowed > 0 && counted('watchNotChecked', notAllowed),
    isUnclear && t('healthWhichOptionDetail'),
    queued + putOff + notAllowed === 0 && !isUnclear && t('watchNothingToCheck'),
  ].filter(Boolean);
  if (remarks.length > 0) showToast(remarks.join(' '));
}

export async function setPaused(watches: Watch[], paused: boolean): Promise<void> {
  const changed = watches.filter((watch) => watch.paused !== paused);
  await edit(changed, { paused });
  showToast(counted(paused ? 'watchPaused' : 'watchResumed', changed.length), () => edit(changed, { paused: !paused }));
}

export function remove(watches: Watch[]): Promise<void> {
  return stopWatching(watches, counted('watchDeleted', watches.length));
}
