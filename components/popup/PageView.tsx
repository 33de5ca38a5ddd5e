import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { ShowsPictures } from '@/components/shared/Thumbnail';
import { t } from '@/lib/browser/strings';
import { shopOf } from '@/lib/core/offer';
import { AskForProduct, ListsPanel, NamedPrices, UnlistedWatches } from './lazy-views';
import { NoProduct } from './NoProduct';
import { PageData } from './PageData';
import { ProductView } from './ProductView';
import type { Click } from './tab';
import { useNamedPrices } from './use-named-prices';
import { usePicker } from './use-picker';
import { useResult } from './use-result';

/** Chooses the view for the kind of page that was read. */
export function PageView({ click }: { click: Click }): JSX.Element {
  const { tab } = click;
  const { result, isEarly, setResult } = useResult(click);
  const { reading } = result;
  const [showsData, setShowsData] = useState(false);

  // For a product's page that was taken for something else.
  const [point] = usePicker(tab.id);

  const named = useNamedPrices(tab, reading);

  const listingHeader = (
    <header class="listing-header row spread">
      <h1 class="truncate">{shopOf(tab.url)}</h1>
      <Button small variant="link" onClick={() => point()}>
        {t('popupOneProduct')}
      </Button>
    </header>
  );
  const dataLink = (
    <Button variant="link" icon="table" onClick={() => setShowsData(true)}>
      {t('popupPageData')}
    </Button>
  );

  const namedView = (
    <>
      {listingHeader}
      <NamedPrices tab={tab} readings={named} />
      <UnlistedWatches url={tab.url} readings={named} />
      <div class="row wrap">
        <Button variant="link" icon="bell" onClick={() => setShowsData(true)}>
          {t('namedPricesWatchAll')}
        </Button>
        {dataLink}
      </div>
    </>
  );

  const view = (): JSX.Element => {
    if (showsData) return <PageData tab={tab} onBack={() => setShowsData(false)} />;
    if (named.length > 0 && (reading.kind !== 'product' || !reading.price)) return namedView;
    switch (reading.kind) {
      case 'product':
        return (
          <ProductView
            tab={tab}
            result={{ ...result, reading }}
            onResult={setResult}
            dataLink={dataLink}
            named={named}
            namedView={namedView}
          />
        );
      case 'listing':
        return (
          <>
            {listingHeader}
            <ListsPanel tabId={tab.id} url={tab.url} />
          </>
        );
      case 'refused':
        return <NoProduct reason={reading.reason} url={tab.url} />;
      case 'blocked':
        return <NoProduct reason="blocked" url={tab.url} />;
      case 'other':
        return (
          <NoProduct reason={isEarly ? 'loading' : 'other'} url={tab.url}>
            {dataLink}
            <Button variant="link" icon="pointer" onClick={() => point()}>
              {t('pickerPointAtPrice')}
            </Button>
            <AskForProduct tabId={tab.id} onResult={setResult} />
          </NoProduct>
        );
    }
  };

  return <ShowsPictures.Provider value={!tab.incognito}>{view()}</ShowsPictures.Provider>;
}
