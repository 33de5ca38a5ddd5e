import { inject } from '@/lib/browser/page-script';
import { handleOf } from '@/lib/core/list-watch/address';
import { MAIN_LIST } from '@/lib/core/list-watch/mark';
import { shopOf } from '@/lib/core/offer';
import type { List } from '@/lib/extract/lists/list';
import type { PagerApi, PagerReading } from '@/lib/extract/lists/paging/api';
import { listTemplateFor } from '@/lib/storage/list-templates';
import { type Loaded, useLoaded } from '../use-loaded';

/** The pager's own reading of a list that the popup shows: its mark, and its way to more rows. */
export function useListPage(tabId: number, url: string, list: List, isMain: boolean): Loaded<PagerReading> {
  return useLoaded(async () => {
    // A list that a model found is always the first.
    const template = isMain ? await listTemplateFor(shopOf(url)) : null;
    const mark = { ...MAIN_LIST, template, title: list.title, isMain };
    return inject<PagerApi>(tabId, 'pager')('read', { mark, handles: list.rows.map(handleOf), isFirstPage: true });
  }, [tabId, list]);
}
