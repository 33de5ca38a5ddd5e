import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Preview } from '@/lib/import-export/import/session';
import { Counts } from './Counts';
import { commitImport, endImport } from './import-state';
import { SkippedRows } from './SkippedRows';

function Sample({ sample, watches }: Preview): JSX.Element {
  return (
    <>
      <table class="import-table" aria-label={t('importSample')}>
        <thead>
          <tr>
            <th>{t('importName')}</th>
            <th>{t('importShop')}</th>
            <th>{t('importTags')}</th>
            <th class="numeric">{t('importTarget')}</th>
          </tr>
        </thead>
        <tbody>
          {sample.map(({ name, shop, tags, rule }, index) => (
            <tr key={index}>
              <td>
                <span class="clamp">{name}</span>
              </td>
              <td>{shop}</td>
              <td>
                <span class="clamp">{tags.join(', ')}</span>
              </td>
              <td class="numeric">
                {rule.kind === 'target' && formatMoney(rule.target)}
                {rule.kind === 'percent' && `−${rule.percent}%`}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {watches > sample.length && (
        <p class="muted small">{t('importMore', (watches - sample.length).toLocaleString())}</p>
      )}
    </>
  );
}

export function ImportPreview({ preview }: { preview: Preview }): JSX.Element {
  const { kind, watches, alreadyWatched, entries, skipped, unusedColumns } = preview;
  const isBackup = kind === 'backup';
  const canImport = isBackup || watches > 0;
  return (
    <>
      <p>{t(isBackup ? 'importPreviewBackup' : canImport ? 'importPreviewList' : 'importPreviewNothing')}</p>
      <Counts
        counts={{
          importCountNew: watches - alreadyWatched,
          ...(isBackup && { importCountKnown: alreadyWatched, importCountEntries: entries }),
          importCountSkipped: skipped.length,
        }}
      />
      {watches > 0 && <Sample {...preview} />}
      {unusedColumns.length > 0 && <p class="muted small clamp">{t('importUnused', unusedColumns.join(', '))}</p>}
      <div class="row wrap">
        {canImport && (
          <Button variant="primary" onClick={commitImport}>
            {t(isBackup ? 'importRestore' : 'importConfirm')}
          </Button>
        )}
        <Button onClick={endImport}>{t('importCancel')}</Button>
      </div>
      <SkippedRows skipped={skipped} />
    </>
  );
}
