import type { JSX } from 'preact';
import { ExportMenu } from '@/components/shared/export/ExportMenu';
import { t } from '@/lib/browser/strings';
import { BackupsPanel } from '../backups/BackupsPanel';
import { Panel } from '../Panel';
import { CsvStyleField } from './CsvStyleField';
import { ImportSteps } from './ImportSteps';
import './transfer.css';

export function TransferView(): JSX.Element {
  return (
    <div class="stack transfer">
      <BackupsPanel />
      <Panel title={t('importTitle')}>
        <ImportSteps />
      </Panel>
      <Panel title={t('exportTitle')} intro={t('exportIntro')}>
        <div class="row">
          <ExportMenu icon="table" />
        </div>
        <CsvStyleField />
      </Panel>
    </div>
  );
}
