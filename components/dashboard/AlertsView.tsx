import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { EmptyState } from '@/components/shared/EmptyState';
import { Notice } from '@/components/shared/Notice';
import { Pending } from '@/components/shared/Pending';
import { pageHref } from '@/components/shared/route';
import { showFailure } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { askAlerts } from '@/lib/alerts/client';
import { hasProblem } from '@/lib/alerts/delivery';
import { counted, t } from '@/lib/browser/strings';
import type { Alert } from '@/lib/core/alert';
import type { Channel } from '@/lib/core/channel';
import { listAlerts } from '@/lib/storage/alerts';
import { listChannels } from '@/lib/storage/channels';
import { AlertRow } from './AlertRow';
import { useNow } from './use-now';
import { usePaging } from './use-paging';

/** Marks alerts as seen while the tab has the focus. Returns those that were new during this visit. */
function useNewAlerts(alerts: Alert[]): ReadonlySet<string> {
  const { current: newIds } = useRef(new Set<string>());
  const unseen = alerts.filter((alert) => !alert.seen);
  for (const { id } of unseen) newIds.add(id);

  useEffect(() => {
    const markSeen = (): void => {
      // A window behind other programs counts as visible, and a seen alert raises no notification.
      if (unseen.length > 0 && document.hasFocus()) askAlerts('markSeen', {}).catch(showFailure);
    };
    markSeen();
    addEventListener('focus', markSeen);
    return () => removeEventListener('focus', markSeen);
  }, [alerts]);
  return newIds;
}

function AlertList({ alerts, channels }: { alerts: Alert[]; channels: Channel[] }): JSX.Element {
  useNow();
  const newIds = useNewAlerts(alerts);
  const [shown, more] = usePaging(alerts);
  const [retry, isRetrying] = useAction(() => askAlerts('retryDeliveries', null));
  const failed = alerts.filter((alert) => alert.deliveries.some(hasProblem)).length;
  const remedies = (
    <>
      <Button small busy={isRetrying} onClick={retry}>
        {t('alertsRetry')}
      </Button>
      <a class="button button-small" href={pageHref('settings')}>
        {t('alertsCheckSettings')}
      </a>
    </>
  );

  return (
    <>
      {failed > 0 && (
        <Notice tone="warn" actions={remedies}>
          {counted('alertsFailed', failed)}
        </Notice>
      )}
      <div class="card">
        <ul class="plain-list divided">
          {shown.map((alert) => (
            <AlertRow key={alert.id} alert={alert} channels={channels} isNew={newIds.has(alert.id)} />
          ))}
        </ul>
        {more}
      </div>
    </>
  );
}

export function AlertsView(): JSX.Element {
  const { value, error } = useLive(() => Promise.all([listAlerts(), listChannels()]), []);
  if (!value) return <Pending error={error} />;
  const [alerts, channels] = value;
  if (alerts.length > 0) return <AlertList alerts={alerts} channels={channels} />;
  const toSettings = (
    <a class="button" href={pageHref('settings')}>
      {t('alertsToPhone')}
    </a>
  );
  return (
    <div class="card roomy">
      <EmptyState icon="bell" title={t('alertsEmpty')} actions={toSettings}>
        {t('alertsEmptyDetail')}
      </EmptyState>
    </div>
  );
}
