import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { Notice } from '@/components/shared/Notice';
import { t } from '@/lib/browser/strings';
import type { Preview } from '@/lib/import-export/import/preview';
import type { Added } from '@/lib/storage/merge-watches';
import { AllowSites } from './AllowSites';
import { Counts } from './Counts';
import { endImport } from './import-state';
import { RowReports } from './RowReports';

export function ImportResult({ preview, added }: { preview: Preview; added: Added }): JSX.Element {
  const isBackup = preview.kind === 'backup';
  return (
    <>
      <Notice tone="good" title={t(isBackup ? 'importRestored' : 'importDone')} />
      <Counts
        counts={{
          importCountAdded: added.watches,
          ...(isBackup && { importCountEntriesAdded: added.entries }),
          ...(preview.listWatches > 0 && { importCountLists: preview.listWatches }),
          importCountSkipped: preview.skipped.length,
        }}
      />
      <AllowSites urls={preview.sites} />
      <div class="row">
        <Button onClick={endImport}>{t('importAnother')}</Button>
      </div>
      <RowReports {...preview} />
    </>
  );
}
