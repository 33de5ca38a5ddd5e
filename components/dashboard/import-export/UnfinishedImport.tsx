import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { Notice } from '@/components/shared/Notice';
import { showFailure } from '@/components/shared/Toast';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { askFiles } from '@/lib/import-export/client';
import { lastImport } from '@/lib/storage/last-import';
import { importState } from './import-state';

/** Says that the last import was cut short, until the user has seen that. */
export function UnfinishedImport(): JSX.Element | null {
  const { value } = useLive(lastImport.get, []);
  if (!value?.isUnfinished || importState.value.step !== 'idle') return null;
  const dismiss = (
    <Button small onClick={() => askFiles('dismissUnfinishedImport', null).catch(showFailure)}>
      {t('uiDismiss')}
    </Button>
  );
  return (
    <Notice tone="warn" title={t('importUnfinishedTitle')} actions={dismiss}>
      {t('importUnfinished')}
    </Notice>
  );
}
