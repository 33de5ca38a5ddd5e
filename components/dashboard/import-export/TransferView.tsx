import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { ExportMenu } from '@/components/shared/export/ExportMenu';
import { useExport } from '@/components/shared/export/use-export';
import { t } from '@/lib/browser/strings';
import { exportBackup } from '@/lib/import-export/export';
import { ImportSteps } from './ImportSteps';
import './transfer.css';

export function TransferView(): JSX.Element {
  const [run, busy] = useExport();
  return (
    <div class="stack transfer">
      <section class="card stack">
        <h2>{t('exportTitle')}</h2>
        <p class="muted">{t('exportIntro')}</p>
        <div class="row wrap">
          <Button variant="primary" icon="download" busy={busy} onClick={() => run(exportBackup)}>
            {t('exportSaveBackup')}
          </Button>
          <ExportMenu icon="table" />
        </div>
      </section>
      <section class="card stack">
        <h2>{t('importTitle')}</h2>
        <ImportSteps />
      </section>
    </div>
  );
}
