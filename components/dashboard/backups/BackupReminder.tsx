import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { automaticBackups } from '@/lib/storage/automatic-backups';
import { BackupFailure } from './BackupFailure';
import { useBackUpNow } from './use-back-up-now';

/** Fewer are quickly watched again. */
const WORTH_A_BACKUP = 3;

/** Says over the list that it has no copy, or that the last one failed. */
export function BackupReminder({ watched }: { watched: number }): JSX.Element | null {
  const { value: backups } = useLive(automaticBackups.get, []);
  const [turnOn, busy] = useBackUpNow();
  if (backups?.isOn) return backups.failure && <BackupFailure {...backups.failure} />;
  if (!backups || watched < WORTH_A_BACKUP) return null;
  return (
    <p class="muted small">
      {t('backupsNoCopy')}{' '}
      <Button variant="link" busy={busy} onClick={turnOn}>
        {t('backupsTurnOn')}
      </Button>
    </p>
  );
}
