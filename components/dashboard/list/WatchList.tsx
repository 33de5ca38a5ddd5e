import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { EmptyState } from '@/components/shared/EmptyState';
import { distinct } from '@/components/shared/tags';
import { counted, t } from '@/lib/browser/strings';
import { atHome } from '@/lib/comparison/offer-figures';
import { priceOf } from '@/lib/comparison/prices';
import type { Product } from '@/lib/core/groups';
import type { Terms } from '@/lib/core/terms';
import { SavingsNotice } from '../product/purchase';
import { RateNote } from '../RateNote';
import { useNow } from '../use-now';
import { usePaging } from '../use-paging';
import { BulkBar } from './BulkBar';
import { ProductRow } from './ProductRow';
import { arrangeRows, EVERYTHING, type ListQuery } from './query';
import { rowOf } from './rows';
import { matcherOf } from './search';
import { Toolbar } from './Toolbar';
import { useSelection } from './use-selection';

interface WatchListProps {
  products: Product[];
  /** False while only the newest products are in. */
  isWhole: boolean;
  terms: Terms;
}

export function WatchList({ products, isWhole, terms }: WatchListProps): JSX.Element {
  const now = useNow();
  const [query, setQuery] = useState(EVERYTHING);
  const { search, shop, tag } = query;
  const shops = useMemo(() => distinct(products.flat().map((watch) => watch.shop)), [products]);
  const tags = useMemo(() => distinct(products.flat().flatMap((watch) => watch.tags)), [products]);
  const rows = useMemo(
    () =>
      products
        .filter((product) => !shop || product.some((offer) => offer.shop === shop))
        .map((product) => rowOf(product, terms, now, shop)),
    [products, terms, shop, now],
  );
  const found = useMemo(() => {
    const matches = matcherOf(search);
    return rows.filter(({ offers }) => (!tag || offers.some((offer) => offer.tags.includes(tag))) && matches(offers));
  }, [rows, search, tag]);
  const listed = useMemo(() => arrangeRows(found, query, { terms, now }), [found, query]);
  const [shown, more] = usePaging(listed, query);
  const selection = useSelection(listed);
  const { selected } = selection;
  const refine = (change: Partial<ListQuery>): void => setQuery({ ...query, ...change });
  const showAll = <Button onClick={() => refine({ ...EVERYTHING, sort: query.sort })}>{t('watchlistShowAll')}</Button>;

  return (
    <>
      <Toolbar
        query={query}
        found={found}
        isWhole={isWhole}
        shops={shops}
        tags={tags}
        context={{ terms, now }}
        onChange={refine}
      />
      <p class="visually-hidden" role="status">
        {isWhole && counted('watchlistCount', listed.length)}
      </p>
      {query.filter === 'bought' && <SavingsNotice products={listed.map(({ product }) => product)} />}
      <div class={`card watch-list ${listed.some(({ unitPrice }) => unitPrice) ? 'has-units' : ''}`}>
        {selected.length > 0 && <BulkBar rows={selected} knownTags={tags} terms={terms} onClear={selection.clear} />}
        {listed.length === 0 ? (
          <EmptyState icon="search" title={t('watchlistNoMatch')} actions={showAll} />
        ) : (
          <table>
            <thead>
              <tr>
                <td class="cell-select">
                  <input
                    type="checkbox"
                    aria-label={t('watchlistSelectAll')}
                    disabled={!isWhole}
                    checked={selected.length === listed.length}
                    indeterminate={selected.length > 0 && selected.length < listed.length}
                    onChange={selected.length === listed.length ? selection.clear : selection.selectAll}
                  />
                </td>
                <th class="cell-product">{t('watchlistProduct')}</th>
                <th class="cell-price">{t('watchlistPrice')}</th>
                <th class="cell-unit">{t('popupFieldUnitPrice')}</th>
                <th class="cell-trend">{t('watchlistTrend')}</th>
                <th class="cell-stock">{t('watchlistStock')}</th>
                <th class="cell-target">{t('watchlistTarget')}</th>
                <th class="cell-check">{t('watchlistLastCheck')}</th>
              </tr>
            </thead>
            <tbody>
              {shown.map((row) => (
                <ProductRow
                  key={row.id}
                  row={row}
                  terms={terms}
                  now={now}
                  isSelected={selection.has(row)}
                  onToggle={(asRange) => selection.toggle(row, asRange)}
                  onTag={(tag) => refine({ tag })}
                />
              ))}
            </tbody>
          </table>
        )}
        {more}
      </div>
      <RateNote
        figures={shown.flatMap(({ offers }) => offers.flatMap((offer) => atHome(priceOf(offer), terms) ?? []))}
      />
    </>
  );
}
