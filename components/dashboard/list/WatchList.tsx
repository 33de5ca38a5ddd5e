import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { EmptyState } from '@/components/shared/EmptyState';
import { counted, t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import { distinct } from '../tags';
import { useNow } from '../use-now';
import { usePaging } from '../use-paging';
import { BulkBar } from './BulkBar';
import { arrangeWatches, EVERYTHING, type ListQuery, searchWatches } from './query';
import { Toolbar } from './Toolbar';
import { useSelection } from './use-selection';
import { WatchRow } from './WatchRow';

export function WatchList({ watches }: { watches: Watch[] }): JSX.Element {
  const now = useNow();
  const [query, setQuery] = useState(EVERYTHING);
  const shops = useMemo(() => distinct(watches.map((watch) => watch.shop)), [watches]);
  const tags = useMemo(() => distinct(watches.flatMap((watch) => watch.tags)), [watches]);
  const found = useMemo(() => searchWatches(watches, query), [watches, query]);
  const listed = useMemo(() => arrangeWatches(found, query, now), [found, now]);
  const [shown, more] = usePaging(listed, query);
  const selection = useSelection(listed);
  const { selected } = selection;
  const refine = (change: Partial<ListQuery>): void => setQuery({ ...query, ...change });
  const showAll = <Button onClick={() => refine({ ...EVERYTHING, sort: query.sort })}>{t('watchlistShowAll')}</Button>;

  return (
    <>
      <Toolbar query={query} found={found} shops={shops} tags={tags} now={now} onChange={refine} />
      <p class="visually-hidden" role="status">
        {counted('watchlistCount', listed.length)}
      </p>
      <div class="card watch-list">
        {selected.length > 0 && <BulkBar watches={selected} knownTags={tags} onClear={selection.clear} />}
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
                    checked={selected.length === listed.length}
                    indeterminate={selected.length > 0 && selected.length < listed.length}
                    onChange={selected.length === listed.length ? selection.clear : selection.selectAll}
                  />
                </td>
                <th class="cell-product">{t('watchlistProduct')}</th>
                <th class="cell-price">{t('watchlistPrice')}</th>
                <th class="cell-trend">{t('watchlistTrend')}</th>
                <th class="cell-stock">{t('watchlistStock')}</th>
                <th class="cell-target">{t('watchlistTarget')}</th>
                <th class="cell-check">{t('watchlistLastCheck')}</th>
              </tr>
            </thead>
            <tbody>
              {shown.map((watch) => (
                <WatchRow
                  key={watch.id}
                  watch={watch}
                  now={now}
                  isSelected={selection.has(watch)}
                  onToggle={(asRange) => selection.toggle(watch, asRange)}
                  onTag={(tag) => refine({ tag })}
                />
              ))}
            </tbody>
          </table>
        )}
        {more}
      </div>
    </>
  );
}
