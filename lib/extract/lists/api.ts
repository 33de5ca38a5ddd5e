import type { ListTemplate } from '@/lib/core/list-template';
import type { Refusal } from '@/lib/core/reading';
import { highlight } from '../dom/highlight';
import { refusalOf } from '../dom/limits';
import { openPage, type Page } from '../dom/page';
import { elementAt } from '../dom/path';
import type { List, PlacedRow } from './list';
import { wholeRecords } from './pointed';
import { readLists } from './read';
import { listOf } from './rows';
import { learnTemplate, templateRecords } from './template';
import { pageName } from './title';

/** What a model has said of a list: the shop's template, or where none could be learned, each record's element paths. */
export type Guide = ListTemplate | { paths: string[][] };

export interface PageLists {
  kind: 'lists';
  title: string;
  lists: List[];
  /** The first list is the guide's. */
  isGuided: boolean;
}

export type ListsApi = {
  read(guide: Guide | null): PageLists | Refusal;
  /** Highlights a list of the last reading, or one row of it. */
  show(list: number, row: number | null): void;
  /** Turns a model's records into a guide, and counts those that are records of this page. */
  learn(paths: string[][]): { guide: Guide | null; kept: number };
};

// More rings than any screen shows would only slow the page.
const MOST_HIGHLIGHTED = 300;

function pointedRecords({ document }: Page, paths: string[][]): Element[][] {
  return wholeRecords(paths.map((group) => group.flatMap((path) => elementAt(document, path) ?? [])));
}

function guidedRecords(page: Page, guide: Guide): Element[][] {
  return 'paths' in guide ? pointedRecords(page, guide.paths) : templateRecords(page, guide);
}

export function listsApi(document: Document, url: string): ListsApi {
  let placed: List<PlacedRow>[] = [];
  return {
    read(guide) {
      const refusal = refusalOf(document);
      if (refusal) return refusal;
      const page = openPage(document, url);
      const guided = guide ? guidedRecords(page, guide) : [];
      placed = readLists(page);
      if (guided.length > 0) {
        const isRepeat = ({ rows }: List<PlacedRow>): boolean =>
          rows.length === guided.length && rows[0]?.elements[0] === guided[0]?.[0];
        placed = [listOf(page, guided), ...placed.filter((list) => !isRepeat(list))];
      }
      const lists = placed.map((list) => ({ ...list, rows: list.rows.map(({ elements: _elements, ...row }) => row) }));
      return {
        kind: 'lists',
        title: pageName(page),
        lists,
        isGuided: guided.length > 0,
      };
    },

    show(list, row) {
      const rows = placed[list]?.rows.slice(row ?? 0, row === null ? MOST_HIGHLIGHTED : row + 1) ?? [];
      highlight(rows.flatMap(({ elements }) => elements));
    },

    learn(paths) {
      const page = openPage(document, url);
      const records = pointedRecords(page, paths);
      return { guide: records.length > 0 ? (learnTemplate(page, records) ?? { paths }) : null, kept: records.length };
    },
  };
}
