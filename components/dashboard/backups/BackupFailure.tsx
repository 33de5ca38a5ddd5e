import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { formatDateTime } from '@/components/shared/format';
import { Notice } from '@/components/shared/Notice';
import { type MessageKey, t } from '@/lib/browser/strings';
import type { AutomaticBackups } from '@/lib/storage/automatic-backups';
import { useBackUpNow } from './use-back-up-now';

type Failure = NonNullable<AutomaticBackups['failure']>;

const ADVICE: Record<Failure['cause'], MessageKey> = {
  notAllowed: 'backupsNotAllowed',
  diskFull: 'backupsDiskFull',
  cancelled: 'backupsCancelled',
  tooLarge: 'backupsTooLarge',
  other: 'backupsOtherFailure',
};

export function BackupFailure({ at, cause, detail }: Failure): JSX.Element {
  const [backUp, busy] = useBackUpNow();
  const action = (
    <Button small busy={busy} onClick={backUp}>
      {t('backupsRetry')}
    </Button>
  );
  return (
    <Notice tone="warn" title={t('backupsFailedAt', formatDateTime(at))} actions={action}>
      {t(ADVICE[cause], detail)}
    </Notice>
  );
}
