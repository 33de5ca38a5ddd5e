import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { describeProblem } from '@/components/shared/export/wording';
import { Notice } from '@/components/shared/Notice';
import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Preview } from '@/lib/import-export/import/preview';
import { Counts } from './Counts';
import { ImportColumns } from './ImportColumns';
import { ImportQuestions } from './ImportQuestions';
import { commitImport, endImport } from './import-state';
import { RowReports } from './RowReports';

function Sample({ sample, watches }: Preview): JSX.Element {
  return (
    <>
      <table class="import-table import-sample" aria-label={t('importSample')}>
        <thead>
          <tr>
            <th>{t('importProduct')}</th>
            <th>{t('importTags')}</th>
            <th class="numeric">{t('importTarget')}</th>
          </tr>
        </thead>
        <tbody>
          {sample.map(({ name, url, tags, rule }, index) => (
            <tr key={index}>
              <td>
                <span class="clamp">{name}</span>
                <div class="muted small truncate" title={url}>
                  {url}
                </div>
              </td>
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
  const { kind, watches, alreadyWatched, entries, skipped, understood } = preview;
  const isBackup = kind === 'backup';
  const canImport = isBackup || watches > 0;
  return (
    <>
      <p>{t(isBackup ? 'importPreviewBackup' : canImport ? 'importPreviewList' : 'importPreviewNothing')}</p>
      <Counts
        counts={{
          importCountNew: watches - alreadyWatched,
          ...(isBackup && { importCountKnown: alreadyWatched, importCountEntries: entries }),
          ...(!!understood?.withoutTarget.length && { importCountWithoutTarget: understood.withoutTarget.length }),
          ...(preview.listWatches > 0 && { importCountLists: preview.listWatches }),
          importCountSkipped: skipped.length,
        }}
      />
      {understood?.notice && <Notice>{describeProblem(understood.notice)}</Notice>}
      {understood && <ImportQuestions {...understood} />}
      {understood && <ImportColumns columns={understood.columns} />}
      {watches > 0 && <Sample {...preview} />}
      <div class="row wrap">
        {canImport && (
          <Button variant="primary" onClick={commitImport}>
            {t(isBackup ? 'importRestore' : 'importConfirm')}
          </Button>
        )}
        <Button onClick={endImport}>{t('importCancel')}</Button>
      </div>
      <RowReports {...preview} />
    </>
  );
}
