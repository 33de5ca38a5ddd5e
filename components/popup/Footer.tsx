import type { JSX } from 'preact';
import { Badge } from '@/components/shared/Badge';
import { Icon } from '@/components/shared/Icon';
import { pageHref } from '@/components/shared/route';
import { useLive } from '@/components/shared/use-live';
import { counted, t } from '@/lib/browser/strings';
import { countUnseenAlerts } from '@/lib/storage/alerts';
import { countWatches } from '@/lib/storage/watches';
import { DashboardLink } from './DashboardLink';
import { ExportMenu } from './lazy-views';

export function Footer(): JSX.Element {
  const { value: watches = 0 } = useLive(countWatches, []);
  const { value: alerts = 0 } = useLive(countUnseenAlerts, []);
  return (
    <footer class="footer">
      <DashboardLink small hash={pageHref('list')}>
        <img src="/icon.svg" width={16} height={16} alt="" />
        {watches > 0 ? t('popupWatchListOf', watches.toLocaleString()) : t('popupWatchList')}
      </DashboardLink>
      {alerts > 0 && (
        <DashboardLink small hash={pageHref('alerts')}>
          <Badge tone="accent">{counted('popupNewAlerts', alerts)}</Badge>
        </DashboardLink>
      )}
      <span class="grow" />
      {watches > 0 && <ExportMenu small variant="quiet" />}
      <DashboardLink small hash={pageHref('settings')} label={t('popupSettings')}>
        <Icon name="settings" size={14} />
      </DashboardLink>
    </footer>
  );
}
