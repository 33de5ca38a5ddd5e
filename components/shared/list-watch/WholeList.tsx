import './list-watch.css';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import { firstPageOf } from '@/lib/core/list-watch/address';
import { listKey } from '@/lib/core/list-watch/watch';
import { isActionUrl, offerUrl, shopOf } from '@/lib/core/offer';
import type { List } from '@/lib/extract/lists/list';
import { findListWatch } from '@/lib/storage/list-watches';
import { glimpseOf } from '@/lib/tracking/lists/sighting';
import { Button } from '../Button';
import { LoadError } from '../LoadError';
import { ShowsPictures } from '../Thumbnail';
import { useAction } from '../use-action';
import { useLive } from '../use-live';
import { openAllPages } from './all-pages-handover';
import { useListPage } from './use-list-page';
import { WatchedList } from './WatchedList';
import { WatchListForm } from './WatchListForm';
import { describeListState } from './wording';

interface WholeListProps {
  tabId: number;
  url: string;
  pageTitle: string;
  list: List;
  isMain: boolean;
}

/** What can be done with a list across its pages: watch it, or export it. */
export function WholeList({ tabId, url, pageTitle, list, isMain }: WholeListProps): JSX.Element | null {
  const isPrivate = !useContext(ShowsPictures);
  const { value: page, error } = useListPage(tabId, url, list, isMain);
  const key = listKey(url, { isMain, title: list.title });
  const { value: watch } = useLive(async () => (await findListWatch(key)) ?? null, [key]);
  const [exportAll, isOpening] = useAction(openAllPages);

  if (isActionUrl(url)) return <p class="muted small">{t('listWatchAccountPage')}</p>;
  if (error) return <LoadError error={error} />;
  if (!page || watch === undefined) return <div class="whole-list" />;
  if (page.kind === 'too-long') return <p class="muted small">{describeListState('too-long').detail}</p>;
  if (page.kind !== 'list') return watch && <WatchedList watch={watch} />;

  const name = (isMain ? pageTitle || list.title : list.title || pageTitle)?.trim() || shopOf(url);
  const hasPages = page.next.kind === 'link' || page.next.kind === 'button' || firstPageOf(url) !== offerUrl(url);
  const request = { url: firstPageOf(url), mark: page.mark, glimpse: glimpseOf(page), isPrivate };
  return (
    <div class="stack whole-list">
      {watch ? (
        <WatchedList watch={watch} />
      ) : (
        <WatchListForm page={page} name={name} hasPages={hasPages} isPrivate={isPrivate} />
      )}
      {hasPages && (
        <Button small variant="link" icon="download" busy={isOpening} onClick={() => exportAll({ name, request })}>
          {t('allPagesExport')}
        </Button>
      )}
    </div>
  );
}
