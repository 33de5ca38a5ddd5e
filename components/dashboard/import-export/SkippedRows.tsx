import type { JSX } from 'preact';
import { TableMenu } from '@/components/shared/export/TableMenu';
import { describeProblem } from '@/components/shared/export/wording';
import { t } from '@/lib/browser/strings';
import type { Skipped } from '@/lib/import-export/import/plan';
import type { Table } from '@/lib/import-export/table';

const SHOWN = 100;

export function SkippedRows({ skipped }: { skipped: Skipped[] }): JSX.Element | null {
  if (skipped.length === 0) return null;
  const columns = [t('importRow'), t('importContent'), t('importWhy')];
  const table = (): Table => ({
    columns,
    rows: skipped.map(({ row, text, problem }) => [row, text, describeProblem(problem)]),
  });
  return (
    <>
      <div class="row spread">
        <h3>{t('importCountSkipped')}</h3>
        <TableMenu small label={t('importSaveReport')} name="pricemark skipped" table={table} />
      </div>
      <table class="import-table import-skipped" aria-label={t('importCountSkipped')}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {skipped.slice(0, SHOWN).map(({ row, text, problem }, index) => (
            <tr key={index}>
              <td>{row}</td>
              <td>
                <span class="clamp">{text}</span>
              </td>
              <td>{describeProblem(problem)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {skipped.length > SHOWN && (
        <p class="muted small">{t('importMoreSkipped', (skipped.length - SHOWN).toLocaleString())}</p>
      )}
    </>
  );
}
