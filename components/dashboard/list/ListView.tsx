import { DeletedLink } from '../deleted/DeletedLink';
import './list.css';
import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { useTerms } from '@/components/shared/comparison/use-terms';
import { EmptyState } from '@/components/shared/EmptyState';
import { Icon } from '@/components/shared/Icon';
import { Notice } from '@/components/shared/Notice';
import { Pending } from '@/components/shared/Pending';
import { pageHref } from '@/components/shared/route';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { counted, t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import { listListWatches } from '@/lib/storage/list-watches';
import { BackupReminder } from '../backups/BackupReminder';
import { ExportMenu } from '../ExportMenu';
import { UnfinishedImport } from '../import-export/UnfinishedImport';
import { WatchedLists } from '../list-watch/WatchedLists';
import { pageTitle } from '../Navigation';
import { PausedNotice } from '../PausedNotice';
import { allowShopsOf } from '../watch-actions';
import { CheckAll } from './CheckAll';
import { Suggestions } from './Suggestions';
import { useProducts } from './use-products';
import { WatchList } from './WatchList';

function NothingWatched(): JSX.Element {
  const actions = (
    <>
      <a class="button" href={pageHref('welcome')}>
        {t('watchlistHowItWorks')}
      </a>
      <a class="button" href={pageHref('data')}>
        {t('watchlistImport')}
      </a>
    </>
  );
  return (
    <div class="card roomy">
      <EmptyState icon="tag" title={t('watchlistEmpty')} actions={actions}>
        {t('watchlistEmptyDetail')}
      </EmptyState>
    </div>
  );
}

function ShopsNotAllowed({ watches }: { watches: Watch[] }): JSX.Element | null {
  const waiting = watches.filter((watch) => !watch.allowed && !watch.paused);
  const shops = new Set(waiting.map((watch) => watch.shop)).size;
  const [allow] = useAction(() => allowShopsOf(waiting));
  if (shops === 0) return null;
  const action = (
    <Button small onClick={allow}>
      {counted('watchlistAllowShops', shops)}
    </Button>
  );
  return (
    <Notice tone="warn" icon="lock" actions={action}>
      {counted('watchlistNotAllowed', waiting.length)}
    </Notice>
  );
}

export function ListView(): JSX.Element {
  const { products, isWhole, error } = useProducts();
  const { value: terms, error: termsError } = useTerms();
  const { value: lists, error: listsError } = useLive(listListWatches, []);
  const watches = isWhole ? products?.flat() : undefined;
  return (
    <div class="page">
      <div class="row wrap list-header">
        <h1>{pageTitle('list')}</h1>
        {!!products?.length && (
          <>
            <a class="button button-quiet" href={pageHref('shipping')}>
              <Icon name="truck" />
              {t('navShipping')}
            </a>
            <CheckAll />
            <ExportMenu />
          </>
        )}
      </div>
      <UnfinishedImport />
      <PausedNotice />
      <BackupReminder watched={(watches?.length ?? 0) + (lists?.length ?? 0)} />
      {watches && <ShopsNotAllowed watches={watches} />}
      {products && isWhole && <Suggestions products={products} />}
      {!!lists?.length && <WatchedLists watches={lists} />}
      {!products || !terms || !lists ? (
        <Pending error={error ?? termsError ?? listsError} />
      ) : products.length ? (
        <WatchList products={products} isWhole={isWhole} terms={terms} />
      ) : (
        lists.length === 0 && <NothingWatched />
      )}
      <DeletedLink />
    </div>
  );
}
