import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import { Button } from './Button';
import { messageOf } from './format';
import { Notice } from './Notice';

export function LoadError({ error }: { error: unknown }): JSX.Element {
  const retry = (
    <Button small onClick={() => location.reload()}>
      {t('uiTryAgain')}
    </Button>
  );
  return (
    <Notice tone="bad" title={t('uiLoadFailed')} actions={retry}>
      {messageOf(error)}
    </Notice>
  );
}
