import type { JSX } from 'preact';
import { Badge } from '@/components/shared/Badge';
import { Icon } from '@/components/shared/Icon';
import { pageHref } from '@/components/shared/route';
import { useLive } from '@/components/shared/use-live';
import { counted, t } from '@/lib/browser/strings';
import { purchaseOf } from '@/lib/comparison/product';
import { countUnseenAlerts } from '@/lib/storage/alerts';
import { listProducts } from '@/lib/storage/groups';
import { countWatches } from '@/lib/storage/watches';
import { DashboardLink } from './DashboardLink';
import { ExportMenu } from './lazy-views';

/** Counting products reads every watch, which a long list would make the popup wait for. */
const MOST_COUNTED = 200;

/** The products are those that the dashboard lists under All. */
async function countList(): Promise<{ watches: number; products: number }> {
  const watches = await countWatches();
  const products = watches > MOST_COUNTED ? [] : await listProducts();
  return { watches, products: products.filter((product) => !purchaseOf(product)).length };
}

export function Footer(): JSX.Element {
  const { watches = 0, products = 0 } = useLive(countList, []).value ?? {};
  const { value: alerts = 0 } = useLive(countUnseenAlerts, []);
  return (
    <footer class="footer">
      <DashboardLink small hash={pageHref('list')}>
        <img src="/icon.svg" width={16} height={16} alt="" />
        {products > 0 ? t('popupWatchListOf', products.toLocaleString()) : t('popupWatchList')}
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
