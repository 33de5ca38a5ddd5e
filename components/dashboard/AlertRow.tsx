import './alerts.css';
import type { JSX } from 'preact';
import { Badge, type Tone } from '@/components/shared/Badge';
import { Icon, type IconName } from '@/components/shared/Icon';
import { pageHref, watchHref } from '@/components/shared/route';
import { Thumbnail } from '@/components/shared/Thumbnail';
import { TimeAgo } from '@/components/shared/TimeAgo';
import { channelName } from '@/components/shared/wording/channel';
import { describeAlert } from '@/lib/alerts/wording';
import { type MessageKey, t } from '@/lib/browser/strings';
import type { Alert, Delivery } from '@/lib/core/alert';
import type { Channel } from '@/lib/core/channel';
import { ShopLink } from './ShopLink';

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
  'maybe-back': ['eye', 'warn'],
  'pick-lost': ['pointer', 'warn'],
};

const PROGRESS: Record<Delivery['state'], MessageKey> = {
  pending: 'alertsWaiting',
  sent: 'alertsSent',
  summarized: 'alertsSentInSummary',
  redirected: 'alertsRedirected',
  failed: 'alertsGivenUp',
};

function DeliveryLine({ delivery, channels }: { delivery: Delivery; channels: Channel[] }): JSX.Element | null {
  const { state, error } = delivery;
  const channel = channels.find(({ id }) => id === delivery.channel);
  if (!channel) return null;
  const text = t(error && state === 'pending' ? 'alertsNotSent' : PROGRESS[state], channelName(channel), error ?? '');
  return <p class={error ? 'field-error' : 'muted small'}>{text}</p>;
}

export function AlertRow({
  alert,
  channels,
  isNew,
}: {
  alert: Alert;
  channels: Channel[];
  isNew: boolean;
}): JSX.Element {
  const [icon, tone] = LOOKS[alert.kind];
  const { title, message } = describeAlert(alert);
  return (
    <li class="alert">
      <span class="alert-picture">
        <Thumbnail src={alert.image} size={48} />
        <span class={`medallion tone-${tone}`}>
          <Icon name={icon} size={12} />
        </span>
      </span>
      <div class="grow">
        <div class="row">
          <a
            class="name-link clamp"
            dir="auto"
            href={alert.route ?? (alert.watchId ? watchHref(alert.watchId) : pageHref('list'))}
          >
            {title}
          </a>
          {isNew && <Badge tone="accent">{t('alertsUnread')}</Badge>}
        </div>
        <p class="alert-message">{message}</p>
        <p class="muted small">
          <TimeAgo at={alert.at} />
        </p>
        {alert.deliveries.map((delivery) => (
          <DeliveryLine key={delivery.channel} delivery={delivery} channels={channels} />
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
