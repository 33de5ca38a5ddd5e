import type { JSX } from 'preact';
import { TableMenu } from '@/components/shared/export/TableMenu';
import { describeProblem } from '@/components/shared/export/wording';
import { t } from '@/lib/browser/strings';
import type { Skipped } from '@/lib/import-export/import/plan';
import type { Preview } from '@/lib/import-export/import/preview';
import type { Table } from '@/lib/import-export/table';

const SHOWN = 100;

function Report({ title, skipped }: { title: string; skipped: Skipped[] }): JSX.Element | null {
  if (skipped.length === 0) return null;
  const columns = [t('importRow'), t('importContent'), t('importWhy')];
  const table = (): Table => ({
    columns,
    rows: skipped.map(({ row, text, problem }) => [row, text, describeProblem(problem)]),
  });
  return (
    <>
      <div class="row spread">
        <h3>{title}</h3>
        <TableMenu small label={t('importSaveReport')} name="pricemark skipped" table={table} />
      </div>
      <table class="import-table import-skipped" aria-label={title}>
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

/** The rows that are left out, and those that are kept without their target, each with its reason. */
export function RowReports({ skipped, understood }: Preview): JSX.Element {
  return (
    <>
      <Report title={t('importCountWithoutTarget')} skipped={understood?.withoutTarget ?? []} />
      <Report title={t('importCountSkipped')} skipped={skipped} />
    </>
  );
}
