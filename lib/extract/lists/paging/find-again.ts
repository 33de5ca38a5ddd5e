import type { ListTemplate } from '@/lib/core/list-template';
import { handleOf } from '@/lib/core/list-watch/address';
import type { ListMark } from '@/lib/core/list-watch/mark';
import { nameLikeness } from '@/lib/core/names';
import { CUE, cuesIn } from '../../dom/cues';
import type { Page } from '../../dom/page';
import { namesOf } from '../../sources/selectors/names';
import { matchesOf } from '../../sources/selectors/selector';
import type { List, PlacedRow } from '../list';
import { listOf } from '../rows';
import { learnTemplate, matchingRecords } from '../template';
import { sectionsOf } from './sections';

type Placed = List<PlacedRow>;

export interface Wanted {
  mark: ListMark;
  /** The handles of rows that the list has had. */
  handles: string[];
  /** Their names, which outlast a shop's move to new addresses. */
  names?: string[] | undefined;
  /** A first page may have replaced an empty list with suggestions. A later one may have a heading that it lacked. */
  isFirstPage: boolean;
}

interface FoundAgain {
  list: Placed;
  /** The mark still describes it. */
  isInPlace: boolean;
}

const SAME_TITLE = 0.7;
/** With this share of familiar rows, a list is the one, whatever has become of its markup. */
const FAMILIAR = 0.5;
/** A strip of best sellers has only familiar rows too, but fewer than this. */
const USUAL_PAGE = 12;
const MOST_OVERLOOKED = 12;

const openerOf = ({ elements }: PlacedRow): Element => elements[0] as Element;

function areAlike(a: string | null, b: string | null): boolean {
  // A heading often counts its rows or names its page.
  return a !== null && b !== null && nameLikeness(a.replace(/\d/g, ''), b.replace(/\d/g, '')) >= SAME_TITLE;
}

/** For a grid with so many other tiles that no template fits its rows alone. */
function byHolder(records: Element[][]): ListTemplate | null {
  const opener = records[0]?.[0];
  const { unique = [], classes = [] } = opener?.parentElement ? namesOf(opener.parentElement) : {};
  const holder = unique[0] ?? classes.slice(0, 2).join('');
  return opener && holder ? { selector: `${holder} > ${CSS.escape(opener.localName)}`, span: 1 } : null;
}

/** The headings of the page's other lists, and of those that were found as one with this list. */
function neighboursOf(page: Page, list: Placed, lists: Placed[]): string[] {
  const own = new Set(list.rows);
  return lists
    .flatMap((found) => sectionsOf(page, found))
    .flatMap(({ title, rows }) => (title && title !== list.title && !rows.some((row) => own.has(row)) ? title : []));
}

/** A mark, brought up to date with where its list now stands. */
export function markAgain(page: Page, { list, isInPlace }: FoundAgain, lists: Placed[], mark: ListMark): ListMark {
  const neighbours = neighboursOf(page, list, lists);
  if (isInPlace && mark.template) return { ...mark, title: list.title ?? mark.title, neighbours };
  const records = list.rows.map(({ elements }) => elements);
  const template = learnTemplate(page, records) ?? byHolder(records);
  return { ...mark, template, title: list.title, neighbours, hasSections: sectionsOf(page, list).length > 1 };
}

function isNeighbour(title: string | null, mark: ListMark): boolean {
  if (title === null || title === mark.title) return false;
  return mark.neighbours.includes(title) || (cuesIn(title) & CUE.related) !== 0;
}

/** A found list without the neighbours that have run together with it. */
function trimmed(page: Page, list: Placed, mark: ListMark, isKnown: (row: PlacedRow) => boolean): Placed {
  const sections = sectionsOf(page, list);
  const own = mark.hasSections ? undefined : sections.find(({ title }) => areAlike(title, mark.title));
  // Under "Today" a list may grow a "Yesterday", whose rows are all its own.
  const kept = sections.filter(
    (section) => section === own || (!isNeighbour(section.title, mark) && (!own || section.rows.every(isKnown))),
  );
  if (kept.length === 0 || kept.length === sections.length) return list;
  return { ...list, title: (own ?? kept[0])?.title ?? null, rows: kept.flatMap(({ rows }) => rows) };
}

/** The template's records that are in no found list, as on a last page with a single row. */
function overlooked(page: Page, { template }: ListMark, lists: Placed[], names: Set<string>): Placed[] {
  const found = new Set(lists.flatMap(({ rows }) => rows.map(openerOf)));
  const records = template ? matchingRecords(page, template) : [];
  const holders = new Set([...found].map(({ parentElement }) => parentElement));
  const groups = new Map<Element | null, Element[][]>();
  for (const record of records) {
    const { parentElement: holder } = record[0] as Element;
    if (holders.has(holder)) continue;
    if (!groups.has(holder)) groups.set(holder, []);
    groups.get(holder)?.push(record);
  }
  return [...groups.values()].slice(0, MOST_OVERLOOKED).map((group) => listOf(page, group, names));
}

/** The marked list among a page's lists. */
export function findAgain(page: Page, lists: Placed[], wanted: Wanted): FoundAgain | null {
  const { mark, isFirstPage } = wanted;
  const handles = new Set(wanted.handles);
  const names = new Set(wanted.names);
  const openers = new Set(mark.template ? matchesOf(page.document, mark.template.selector) : []);

  const isKnown = (row: PlacedRow): boolean => handles.has(handleOf(row));

  const judged = [...lists, ...overlooked(page, mark, lists, names)].map((found, rank) => {
    const list = trimmed(page, found, mark, isKnown);
    const isMain = mark.isMain && rank === 0;
    const { rows, title } = list;
    const shared = rows.filter(isKnown).length;
    const isInPlace = mark.template ? rows.some((row) => openers.has(openerOf(row))) : isMain;
    const hasTitle = title === mark.title || areAlike(title, mark.title);
    const isStranger =
      (isFirstPage || mark.title !== null) && !hasTitle && title !== null && mark.template !== null && shared === 0;
    const isFamiliar = shared >= FAMILIAR * Math.max(rows.length, Math.min(handles.size, USUAL_PAGE));
    const hasMoved = rows.filter(({ name }) => name && names.has(name)).length > FAMILIAR * rows.length;
    const isNamed = (!mark.template || hasMoved) && hasTitle && title !== null;
    const fits = !isNeighbour(title, mark) && (isFamiliar || isNamed || (isInPlace && !isStranger));
    const score = 2 * Number(isInPlace) + 2 * Number(hasTitle) + Number(isMain);
    return { list, isInPlace, fits, score: score + (4 * shared) / Math.max(rows.length, USUAL_PAGE) };
  });
  return judged.filter(({ fits }) => fits).sort((a, b) => b.score - a.score)[0] ?? null;
}
