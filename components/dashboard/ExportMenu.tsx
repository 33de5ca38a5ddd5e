import { Button } from '@/components/shared/Button';
import { lazy } from '@/components/shared/lazy';
import { t } from '@/lib/browser/strings';

/** Loaded late, so that the first screen does not wait for the spreadsheet writers. A look-alike holds its place. */
export const ExportMenu = lazy(
  async () => (await import('@/components/shared/export/ExportMenu')).ExportMenu,
  <Button icon="download" disabled>
    {t('exportMenu')}
  </Button>,
);
