import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import { FORMAT_NAMES, TABLE_FORMATS } from '@/lib/import-export/formats';
import { copyTable, saveTable } from '@/lib/import-export/save';
import type { Table } from '@/lib/import-export/table';
import type { ButtonProps } from '../Button';
import { Menu } from '../Menu';
import { showToast } from '../Toast';
import { useExport } from './use-export';

interface TableMenuProps extends ButtonProps {
  /** Any text. The file is named after it. */
  name: string;
  table(): Table;
  label?: string;
}

/** Copies a table, or saves it in any export format. */
export function TableMenu({ name, table, ...button }: TableMenuProps): JSX.Element {
  const [run, busy] = useExport();
  const copy = async (): Promise<void> => {
    await copyTable(table());
    showToast(t('exportCopied'));
  };
  const saves = FORMAT_NAMES.map((format) => ({
    label: t('exportSaveAs', TABLE_FORMATS[format].label),
    onSelect: () => run(() => saveTable(table(), format, name)),
  }));
  const items = [{ label: t('exportCopy'), onSelect: () => run(copy) }, ...saves];
  return <Menu label={t('exportMenu')} icon="download" busy={busy} items={items} {...button} />;
}
