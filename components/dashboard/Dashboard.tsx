import './dashboard.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Loading } from '@/components/shared/Loading';
import { lazy } from '@/components/shared/lazy';
import type { Route } from '@/components/shared/route';
import { Toasts } from '@/components/shared/Toast';
import { t } from '@/lib/browser/strings';
import { ListView } from './list/ListView';
import { Navigation, pageTitle } from './Navigation';
import { PageHeader } from './PageHeader';
import { useRoute } from './use-route';

const ProductView = lazy(async () => (await import('./product/ProductView')).ProductView, <Loading />);
const ListWatchView = lazy(async () => (await import('./list-watch/ListWatchView')).ListWatchView, <Loading />);
const BasketView = lazy(async () => (await import('./baskets/BasketView')).BasketView, <Loading />);
const WelcomeView = lazy(async () => (await import('./WelcomeView')).WelcomeView, <Loading />);

/** The views that sit under their name from the navigation. */
const TITLED_VIEWS = {
  alerts: lazy(async () => (await import('./AlertsView')).AlertsView, <Loading />),
  activity: lazy(async () => (await import('./ActivityView')).ActivityView, <Loading />),
  baskets: lazy(async () => (await import('./baskets/BasketsView')).BasketsView, <Loading />),
  shipping: lazy(async () => (await import('./shipping/ShippingView')).ShippingView, <Loading />),
  deleted: lazy(async () => (await import('./deleted/DeletedView')).DeletedView, <Loading />),
  model: lazy(async () => (await import('./model/ModelView')).ModelView, <Loading />),
  data: lazy(async () => (await import('./import-export/TransferView')).TransferView, <Loading />),
  settings: lazy(async () => (await import('./settings/SettingsView')).SettingsView, <Loading />),
};

function View({ route }: { route: Route }): JSX.Element | null {
  if (route.page === 'list') return null;
  if (route.page === 'watch') return <ProductView key={route.id} id={route.id} />;
  if (route.page === 'lists') return <ListWatchView key={route.id} id={route.id} />;
  if (route.page === 'basket') return <BasketView key={route.id} id={route.id} />;
  if (route.page === 'welcome') return <WelcomeView />;
  const TitledView = TITLED_VIEWS[route.page];
  return (
    <div class="page page-narrow">
      <PageHeader title={pageTitle(route.page)} />
      <TitledView />
    </div>
  );
}

export function Dashboard(): JSX.Element {
  const route = useRoute();
  const main = useRef<HTMLElement>(null);
  const isList = route.page === 'list';
  // Once seen, the list stays mounted, so that its search and selection survive a look at one product.
  const hasShownList = useRef(false);
  hasShownList.current ||= isList;

  useLayoutEffect(() => {
    if (isList) document.title = t('extensionName');
    main.current?.focus({ preventScroll: true });
  }, [route]);

  return (
    <>
      <Navigation route={route} />
      <main ref={main} tabIndex={-1}>
        {/* First, so that the keyboard reaches Undo without crossing a long list. */}
        <Toasts />
        <div hidden={!isList}>{hasShownList.current && <ListView />}</div>
        <View route={route} />
      </main>
    </>
  );
}
