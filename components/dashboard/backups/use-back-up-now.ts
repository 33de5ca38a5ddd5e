import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import { requestDownloads } from '@/lib/import-export/automatic/permission';
import { BACKUP_FOLDER } from '@/lib/import-export/automatic/plan';
import { askFiles } from '@/lib/import-export/client';

/** Turns automatic backups on, asking the browser where it must, and makes one now. */
export function useBackUpNow(): [run: () => void, busy: boolean] {
  return useAction(async () => {
    if (!(await requestDownloads())) return showToast(t('backupsDeclined'));
    if (await askFiles('backUpNow', null)) showToast(t('backupsSaved', BACKUP_FOLDER));
  });
}
