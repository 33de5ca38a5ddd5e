import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { pageHref } from '@/components/shared/route';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import { askWatching } from '@/lib/tracking/client';
import { Dialog } from '../Dialog';
import { Panel } from '../Panel';

export function ErasePanel(): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [erase, isErasing] = useAction(async () => {
    await askWatching('eraseEverything', null).finally(() => setAsking(false));
    location.hash = pageHref('list');
    showToast(t('eraseDone'));
  });

  return (
    <Panel title={t('eraseTitle')} intro={t('eraseIntro')}>
      <div>
        <Button variant="danger" icon="trash" onClick={() => setAsking(true)}>
          {t('eraseAsk')}
        </Button>
      </div>
      {isAsking && (
        <Dialog title={t('eraseQuestion')} onClose={() => setAsking(false)}>
          <p>{t('eraseWarning')}</p>
          <div class="row wrap dialog-actions">
            <a class="button" href={pageHref('data')}>
              {t('eraseBackUp')}
            </a>
            <Button variant="danger" busy={isErasing} onClick={erase}>
              {t('eraseConfirm')}
            </Button>
          </div>
        </Dialog>
      )}
    </Panel>
  );
}
