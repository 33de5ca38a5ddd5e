import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import type { Row } from '@/lib/extract/lists/list';
import { Popover } from '../Popover';
import type { ListColumn } from './list-table';
import type { Columns } from './use-columns';

function ColumnRow({ column, columns, rows }: { column: ListColumn; columns: Columns; rows: Row[] }): JSX.Element {
  const { isShown, name } = columns.choiceOf(column);
  const example = column.textOf && rows.find(column.textOf);
  return (
    <li class="row">
      <span class="list-tick">
        <input
          type="checkbox"
          aria-label={t('listColumnShow', column.name)}
          checked={isShown}
          onChange={({ currentTarget }) => columns.choose(column, { isShown: currentTarget.checked })}
        />
      </span>
      <input
        aria-label={t('listColumnRename', column.name)}
        placeholder={column.name}
        value={name}
        onInput={({ currentTarget }) => columns.choose(column, { name: currentTarget.value })}
      />
      {example && <span class="grow muted small truncate">{column.textOf?.(example)}</span>}
    </li>
  );
}

/** Hides and renames columns, on screen and in exports. Each has one of its values beside it, to know it by. */
export function ColumnsMenu({ columns, rows }: { columns: Columns; rows: Row[] }): JSX.Element {
  const hidden = columns.all.length - columns.shown.length;
  const panel = (): JSX.Element => (
    <div class="stack list-columns">
      <p class="muted small">{t('listColumnsHint')}</p>
      <ul class="plain-list stack">
        {columns.all.map((column) => (
          <ColumnRow key={column.name} column={column} columns={columns} rows={rows} />
        ))}
      </ul>
    </div>
  );
  return <Popover icon="settings" label={hidden ? t('listColumnsHidden', hidden) : t('listColumns')} panel={panel} />;
}
