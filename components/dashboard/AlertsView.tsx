import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Badge, type Tone } from '@/components/shared/Badge';
import { Button } from '@/components/shared/Button';
import { EmptyState } from '@/components/shared/EmptyState';
import { Icon, type IconName } from '@/components/shared/Icon';
import { Notice } from '@/components/shared/Notice';
import { Pending } from '@/components/shared/Pending';
import { pageHref, watchHref } from '@/components/shared/route';
import { TimeAgo } from '@/components/shared/TimeAgo';
import { showFailure } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { channelName } from '@/components/shared/wording/channel';
import { describeAlert } from '@/lib/alerts/wording';
import { counted, t } from '@/lib/browser/strings';
import type { Alert, Delivery } from '@/lib/core/alert';
import { listAlerts } from '@/lib/storage/alerts';
import { askWatching } from '@/lib/tracking/client';
import { ShopLink } from './ShopLink';
import { useNow } from './use-now';
import { usePaging } from './use-paging';

const LOOKS: Record<Alert['kind'], [IconName, Tone]> = {
  drop: ['down', 'good'],
  target: ['check', 'good'],
  lowest: ['down', 'good'],
  restock: ['tag', 'accent'],
  'pre-order': ['tag', 'accent'],
  'back-order': ['tag', 'accent'],
  'in-shops': ['tag', 'accent'],
  change: ['activity', 'neutral'],
  rise: ['up', 'bad'],
  shrink: ['activity', 'warn'],
  basket: ['check', 'good'],
  list: ['activity', 'accent'],
  attention: ['eye', 'warn'],
  'maybe-changed': ['eye', 'warn'],
  'pick-lost': ['pointer', 'warn'],
};

const hasFailed = (delivery: Delivery): boolean => delivery.state === 'pending' && delivery.error !== null;

function DeliveryLine({ delivery }: { delivery: Delivery }): JSX.Element {
  const channel = channelName(delivery.channel);
  if (hasFailed(delivery)) return <p class="field-error">{t('alertsNotSent', channel, delivery.error ?? '')}</p>;
  return <p class="muted small">{t(delivery.state === 'sent' ? 'alertsSent' : 'alertsSending', channel)}</p>;
}

function AlertRow({ alert, isNew }: { alert: Alert; isNew: boolean }): JSX.Element {
  const [icon, tone] = LOOKS[alert.kind];
  const { title, message } = describeAlert(alert);
  return (
    <li class="alert">
      <span class={`medallion tone-${tone}`}>
        <Icon name={icon} />
      </span>
      <div class="grow">
        <div class="row">
          <a class="name-link clamp" dir="auto" href={alert.route ?? watchHref(alert.watchId ?? '')}>
            {title}
          </a>
          {isNew && <Badge tone="accent">{t('alertsNew')}</Badge>}
        </div>
        <p>{message}</p>
        <p class="muted small">
          <TimeAgo at={alert.at} />
        </p>
        {alert.deliveries.map((delivery) => (
          <DeliveryLine key={delivery.channel} delivery={delivery} />
        ))}
      </div>
      {alert.url && (
        <ShopLink url={alert.url} look="button-small">
          {t('watchOpenPage')}
        </ShopLink>
      )}
    </li>
  );
}

/** Marks alerts as seen while the tab is in view. Returns those that were new during this visit. */
function useNewAlerts(alerts: Alert[]): ReadonlySet<string> {
  const { current: newIds } = useRef(new Set<string>());
  const unseen = alerts.filter((alert) => !alert.seen);
  for (const { id } of unseen) newIds.add(id);

  useEffect(() => {
    const markSeen = (): void => {
      if (unseen.length > 0 && !document.hidden) askWatching('markSeen', {}).catch(showFailure);
    };
    markSeen();
    document.addEventListener('visibilitychange', markSeen);
    return () => document.removeEventListener('visibilitychange', markSeen);
  }, [alerts]);
  return newIds;
}

function AlertList({ alerts }: { alerts: Alert[] }): JSX.Element {
  useNow();
  const newIds = useNewAlerts(alerts);
  const [shown, more] = usePaging(alerts);
  const [retry, isRetrying] = useAction(() => askWatching('retryDeliveries', null));
  const failed = alerts.filter((alert) => alert.deliveries.some(hasFailed)).length;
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
            <AlertRow key={alert.id} alert={alert} isNew={newIds.has(alert.id)} />
          ))}
        </ul>
        {more}
      </div>
    </>
  );
}

export function AlertsView(): JSX.Element {
  const { value: alerts, error } = useLive(listAlerts, []);
  if (!alerts) return <Pending error={error} />;
  if (alerts.length > 0) return <AlertList alerts={alerts} />;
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
