import type { JSX } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import { type Call, inject } from '@/lib/browser/page-script';
import { t } from '@/lib/browser/strings';
import { shopOf } from '@/lib/core/offer';
import type { Guide, ListsApi, PageLists } from '@/lib/extract/lists/api';
import { listTemplateFor } from '@/lib/storage/list-templates';
import { Button } from '../Button';
import { TableMenu } from '../export/TableMenu';
import { LoadError } from '../LoadError';
import { Loading } from '../Loading';
import { WholeList } from '../list-watch/WholeList';
import { Notice } from '../Notice';
import { ShowsPictures } from '../Thumbnail';
import { useAction } from '../use-action';
import { useLoaded } from '../use-loaded';
import { openTable } from './handover';
import { countOf, ListPicker } from './ListPicker';
import { ListRows } from './ListRows';
import { tableOf } from './list-table';
import { ListAddress } from './listed';
import { ModelHelp } from './ModelHelp';
import './lists.css';

function Lists({
  found: { title, lists },
  tabId,
  url,
  page,
}: {
  found: PageLists;
  tabId: number;
  url: string;
  page: Call<ListsApi>;
}): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const [show] = useAction((list: number, row: number | null) => page('show', list, row));
  const showsPictures = useContext(ShowsPictures);
  const [open, isOpening] = useAction(() => openTable({ title, url, lists, chosen, showsPictures }));
  const list = lists[chosen] ?? lists[0];
  if (!list) return <p class="muted small">{t('listNone')}</p>;
  const choose = (index: number): void => {
    setChosen(index);
    show(index, null);
  };
  return (
    <>
      <h2 class={lists.length > 1 ? 'visually-hidden' : 'muted small'}>{countOf(list)}</h2>
      <ListPicker lists={lists} chosen={chosen} onChoose={choose} />
      <WholeList key={`whole ${chosen}`} tabId={tabId} url={url} pageTitle={title} list={list} isMain={chosen === 0} />
      <div class="row wrap">
        <Button small icon="pointer" onClick={() => show(chosen, null)}>
          {t('listHighlight')}
        </Button>
        <Button small icon="table" busy={isOpening} onClick={() => open()}>
          {t('listOpenTable')}
        </Button>
        <TableMenu small label={t('listExportRows')} name={list.title ?? title} table={() => tableOf(list)} />
      </div>
      <ListAddress.Provider value={showsPictures ? url : null}>
        <ListRows key={chosen} list={list} onShow={(row) => show(chosen, row)} />
      </ListAddress.Provider>
    </>
  );
}

/** The lists of the page in a tab. */
export function ListsPanel({ tabId, url }: { tabId: number; url: string }): JSX.Element {
  const page = useMemo(() => inject<ListsApi>(tabId, 'lists'), [tabId]);
  const shop = shopOf(url);
  // Undefined until the user asks the model or forgets its list: the shop's template applies.
  const [guide, setGuide] = useState<Guide | null>();
  const { value: found, error } = useLoaded(
    async () => page('read', guide === undefined ? await listTemplateFor(shop) : guide),
    [page, shop, guide],
  );

  if (error) return <LoadError error={error} />;
  if (!found) return <Loading label={t('listLoading')} />;
  if (found.kind === 'refused') return <Notice tone="warn">{t('listRefused')}</Notice>;
  return (
    <section class="stack lists-panel">
      <Lists key={JSON.stringify(guide)} found={found} tabId={tabId} url={url} page={page} />
      <ModelHelp tabId={tabId} shop={shop} isGuided={found.isGuided} onGuide={setGuide} />
    </section>
  );
}
