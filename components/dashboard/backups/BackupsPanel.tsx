import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { useExport } from '@/components/shared/export/use-export';
import { formatDateTime } from '@/components/shared/format';
import { Pending } from '@/components/shared/Pending';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { BACKUP_FOLDER, COPIES_KEPT } from '@/lib/import-export/automatic/plan';
import { askFiles } from '@/lib/import-export/client';
import { exportBackup } from '@/lib/import-export/export';
import { type AutomaticBackups, automaticBackups } from '@/lib/storage/automatic-backups';
import { Panel } from '../Panel';
import { BackupFailure } from './BackupFailure';
import { useBackUpNow } from './use-back-up-now';

function Status({ copies, nextAt, withList, failure }: AutomaticBackups): JSX.Element {
  const [setWithList] = useAction((wanted: boolean) => askFiles('setBackupWithList', wanted));
  const last = copies.at(-1);
  return (
    <>
      {failure && <BackupFailure {...failure} />}
      <dl class="facts">
        <dt>{t('backupsLast')}</dt>
        <dd>{last ? formatDateTime(last.at) : t('backupsNoneYet')}</dd>
        {last && (
          <>
            <dt>{t('backupsFile')}</dt>
            <dd>{last.paths[0]}</dd>
            <dt>{t('backupsNext')}</dt>
            <dd>{formatDateTime(Math.max(nextAt, Date.now()))}</dd>
          </>
        )}
      </dl>
      <label class="choice">
        <input
          type="checkbox"
          checked={withList}
          onChange={({ currentTarget }) => setWithList(currentTarget.checked)}
        />
        {t('backupsWithList')}
      </label>
    </>
  );
}

function Controls(backups: AutomaticBackups): JSX.Element {
  const [backUp, isBackingUp] = useBackUpNow();
  const [save, isSaving] = useExport();
  const [turnOff] = useAction(() => askFiles('stopBackups', null));
  const { isOn } = backups;
  return (
    <>
      <p>{t(isOn ? 'backupsOn' : 'backupsOff', BACKUP_FOLDER, COPIES_KEPT)}</p>
      {isOn && <Status {...backups} />}
      <div class="row wrap">
        <Button variant={isOn ? 'secondary' : 'primary'} icon="clock" busy={isBackingUp} onClick={backUp}>
          {t(isOn ? 'backupsNow' : 'backupsTurnOn')}
        </Button>
        <Button icon="download" busy={isSaving} onClick={() => save(exportBackup)}>
          {t('exportSaveBackup')}
        </Button>
        {isOn && (
          <Button variant="quiet" onClick={turnOff}>
            {t('backupsTurnOff')}
          </Button>
        )}
      </div>
    </>
  );
}

export function BackupsPanel(): JSX.Element {
  const { value: backups, error } = useLive(automaticBackups.get, []);
  return (
    <Panel title={t('backupsTitle')} intro={t('backupsIntro')}>
      {backups ? <Controls {...backups} /> : <Pending error={error} />}
    </Panel>
  );
}
