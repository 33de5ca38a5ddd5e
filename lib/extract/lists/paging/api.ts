import { MAX_ROWS } from '@/lib/core/list-watch/limits';
import type { ListMark } from '@/lib/core/list-watch/mark';
import type { Sighting } from '@/lib/core/list-watch/row';
import type { Refusal } from '@/lib/core/reading';
import { isBlocked } from '../../dom/blocked';
import { refusalOf } from '../../dom/limits';
import { openPage, type Page } from '../../dom/page';
import type { List, PlacedRow, Row } from '../list';
import { readLists } from '../read';
import { oddAmong } from './banners';
import { findAgain, markAgain, type Wanted } from './find-again';
import { type Next, type WayOn, wayOn } from './next';
import { rolesOf } from './roles';
import { detailsOf } from './row-details';
import { amountsOf, besidePrice, copiesOfPrice, unitOrPeriodOf } from './row-price';
import { advertsAmong, codesOf, isSold } from './row-traits';
import { exactMatches } from './sections';

export interface PagedRow
  extends Row,
    Pick<Sighting, 'code' | 'role' | 'unit' | 'period' | 'rate' | 'details' | 'fee' | 'hasLowerPrice' | 'isOdd'> {
  isAdvert: boolean;
}

/** One page of a list. */
export interface ListPage {
  kind: 'list';
  url: string;
  list: List<PagedRow>;
  /** The mark that finds the list as it is now. */
  mark: ListMark;
  next: Next;
  claimsMore: WayOn['claimsMore'];
}

export type PagerReading = ListPage | Refusal | { kind: 'blocked' | 'no-list' | 'too-long'; url: string };

export type PagerApi = {
  read(wanted: Wanted): PagerReading;
  /** Clicks the list's paging button, and nothing else. Returns whether it had one. */
  turn(wanted: Wanted): boolean;
};

const THE_END: WayOn = { next: { kind: 'none' }, claimsMore: false };

function pagedRows(page: Page, rows: PlacedRow[], adverts: boolean[]): PagedRow[] {
  const amounts = rows.map((row) => amountsOf(page, row));
  const copies = rows.map((row, index) => copiesOfPrice(row, amounts[index] ?? []));
  const [codes, roles, odd] = [codesOf(rows), rolesOf(page, rows, amounts, copies), oddAmong(rows, copies)];
  return rows.map((placed, index) => {
    const { elements: _elements, ...row } = placed;
    // Beside its former price, "Free" is a giveaway. A zero is what a shop writes where it has no price.
    const isZero = copies[index]?.some(({ amount }) => amount.value.units === 0 && !amount.isWord);
    return {
      ...row,
      listPrice: isZero ? null : row.listPrice,
      ...besidePrice(page, placed, amounts[index] ?? []),
      availability: isSold(page, placed) ? 'OutOfStock' : row.availability,
      code: codes[index] ?? null,
      role: roles[index],
      ...unitOrPeriodOf(copies[index] ?? []),
      details: detailsOf(page, placed),
      isOdd: odd[index] || undefined,
      isAdvert: adverts[index] ?? false,
    };
  });
}

/** Without `address`, each reading takes the one that the document has at that moment. */
export function pagerApi(document: Document, address?: string): PagerApi {
  function look(wanted: Wanted): { reading: PagerReading; button?: Element | undefined } {
    const refusal = refusalOf(document);
    if (refusal) return { reading: refusal };
    const url = address ?? document.URL;
    const page = openPage(document, url);
    const lists = readLists(page, new Set(wanted.names));
    const found = findAgain(page, lists, wanted);
    if (!found || (found.list.rows.every(({ price }) => !price) && isBlocked(page))) {
      return { reading: { kind: isBlocked(page) ? 'blocked' : 'no-list', url } };
    }
    const list = { ...found.list, rows: exactMatches(page, found.list.rows) };
    if (list.rows.length === 0) return { reading: { kind: 'no-list', url } };
    if (list.rows.length > MAX_ROWS) return { reading: { kind: 'too-long', url } };

    const { adverts, labelsAllAsAdverts } = advertsAmong(page, list.rows, wanted);
    const mark = { ...markAgain(page, found, lists, wanted.mark), labelsAllAsAdverts };
    const rows = pagedRows(page, list.rows, adverts);
    const hasEnded = list.rows.length < found.list.rows.length;
    const { next, button, claimsMore } = hasEnded ? THE_END : wayOn(page, list, lists, mark.isMain);
    return { reading: { kind: 'list', url, list: { ...list, rows }, mark, next, claimsMore }, button };
  }

  return {
    read: (wanted) => look(wanted).reading,
    turn(wanted) {
      const { button } = look(wanted);
      (button as HTMLElement | undefined)?.click();
      return button !== undefined;
    },
  };
}
