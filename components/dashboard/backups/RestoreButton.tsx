import type { JSX } from 'preact';
import { pageHref } from '@/components/shared/route';
import { t } from '@/lib/browser/strings';
import { FileButton } from '../import-export/FileButton';
import { previewImport } from '../import-export/import-state';

/** Asks for a backup, and goes to its preview. */
export function RestoreButton(): JSX.Element {
  const restore = (file: File): void => {
    previewImport(file);
    location.hash = pageHref('data');
  };
  return <FileButton label={t('backupsRestore')} onFile={restore} />;
}
