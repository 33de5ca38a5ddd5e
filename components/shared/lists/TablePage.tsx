import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import { shopOf } from '@/lib/core/offer';
import type { List } from '@/lib/extract/lists/list';
import { EmptyState } from '../EmptyState';
import { Pending } from '../Pending';
import { ShowsPictures } from '../Thumbnail';
import { useLoaded } from '../use-loaded';
import { FullList } from './FullList';
import { type Handover, receiveTable } from './handover';
import { ListPicker } from './ListPicker';
import { ListAddress } from './listed';

function Received({ title, url, lists, chosen: first }: Handover): JSX.Element {
  const [chosen, setChosen] = useState(first);
  const list = lists[chosen] as List;
  const heading = title || shopOf(url);
  useEffect(() => {
    document.title = t('listTableTitle', heading);
  }, [heading]);
  return (
    <>
      <header>
        <h1 class="truncate">{heading}</h1>
        <a href={url} target="_blank" rel="noreferrer">
          {shopOf(url)}
        </a>
      </header>
      <FullList
        list={list}
        name={list.title ?? heading}
        picker={<ListPicker lists={lists} chosen={chosen} onChoose={setChosen} />}
      />
    </>
  );
}

/** Every row and column of a page's lists, in a tab of its own. */
export function TablePage({ id }: { id: string }): JSX.Element {
  const { value: handover, error } = useLoaded(() => receiveTable(id), [id]);
  if (handover) {
    return (
      <ShowsPictures.Provider value={handover.showsPictures}>
        <ListAddress.Provider value={handover.showsPictures ? handover.url : null}>
          <Received {...handover} />
        </ListAddress.Provider>
      </ShowsPictures.Provider>
    );
  }
  return (
    <>
      <h1 class="visually-hidden">{t('listOpenTable')}</h1>
      {handover === null ? (
        <EmptyState icon="table" title={t('listTableGoneTitle')}>
          {t('listTableGoneHint')}
        </EmptyState>
      ) : (
        <Pending error={error} />
      )}
    </>
  );
}
