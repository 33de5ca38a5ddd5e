import { t } from '@/lib/browser/strings';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { askLists } from '@/lib/tracking/lists/client';
import { saveThenRequest } from '../save-then-request';
import { showToast } from '../Toast';

export async function checkListNow({ id }: ListWatch): Promise<void> {
  const { isPutOff } = await askLists('checkList', { id });
  if (isPutOff) showToast(t('listWatchPutOff'));
}

/** Deletes a list watch, and says so with an undo. */
export async function stopWatchingList({ id, url }: ListWatch): Promise<void> {
  const removed = await askLists('deleteList', { id });
  if (removed) showToast(t('listWatchStopped'), () => saveThenRequest(askLists('restoreList', removed), [url]));
}
