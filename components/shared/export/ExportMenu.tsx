import type { JSX } from 'preact';
import { type MessageKey, t } from '@/lib/browser/strings';
import { exportBackup, exportHistory, exportList } from '@/lib/import-export/export';
import { FORMAT_NAMES, TABLE_FORMATS } from '@/lib/import-export/formats';
import { exportListChanges } from '@/lib/import-export/list-watch-tables';
import { listListWatches } from '@/lib/storage/list-watches';
import type { ButtonProps } from '../Button';
import { Menu, type MenuItem } from '../Menu';
import { useLive } from '../use-live';
import { useExport } from './use-export';

interface ExportMenuProps extends ButtonProps {
  /** Without it, every watch is exported. */
  watchIds?: string[];
}

export function ExportMenu({ watchIds, ...button }: ExportMenuProps): JSX.Element {
  const [run, busy] = useExport();
  const { value: hasLists } = useLive(async () => (await listListWatches()).length > 0, []);
  const inEachFormat = (key: MessageKey, save: typeof exportList): MenuItem[] =>
    FORMAT_NAMES.map((format) => ({
      label: t(key, TABLE_FORMATS[format].label),
      onSelect: () => run(() => save(format, watchIds)),
    }));
  const items = [
    ...inEachFormat('exportListAs', exportList),
    ...inEachFormat('exportHistoryAs', exportHistory),
    ...(hasLists && !watchIds ? inEachFormat('exportListChangesAs', (format) => exportListChanges(format)) : []),
    { label: t(watchIds ? 'exportBackupOfThese' : 'exportBackup'), onSelect: () => run(() => exportBackup(watchIds)) },
  ];
  return <Menu label={t('exportMenu')} icon="download" busy={busy} items={items} {...button} />;
}
