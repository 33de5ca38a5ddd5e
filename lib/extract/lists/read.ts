import type { Page } from '../dom/page';
import { itemListOf } from '../sources/schema-org/item-list';
import { walkMarkup } from '../sources/schema-org/walk';
import { findLists } from './find';
import { withItemList } from './item-list';
import type { List, PlacedRow } from './list';
import { listOf } from './rows';

/** A page's content lists as rows, the main one first. `knownNames` are those of a watched list's rows. */
export function readLists(page: Page, knownNames?: Set<string>): List<PlacedRow>[] {
  const lists = findLists(page).map(({ records }) => listOf(page, records, knownNames));
  return lists.length > 0 ? withItemList(page, lists, itemListOf(page, walkMarkup(page.document))) : lists;
}
