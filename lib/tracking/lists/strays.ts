// A shop may forget a search's words or a category's filters, and answer with its whole catalogue.
import type { KnownRow, Sighting } from '@/lib/core/list-watch/row';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { wordsOf } from '@/lib/core/names';
import { CROWD } from './arrivals';

/** A list does not grow to so many times its size between two checks, once that takes more than a page of rows. */
const MOST_GROWTH = 4;
const FULL_PAGE = 24;
const NEARLY_ALL = 0.8;
const FEWEST_ROWS = 3;
/** Shorter words begin many others. */
const SHORTEST_STEM = 4;

const wordsOfRow = ({ name }: Sighting): Set<string> => wordsOf(name ?? '');

/** The words of a list's name or address that nearly all its rows have: "lamp" for "Floor lamps". */
function subjectOf({ name, url }: Pick<ListWatch, 'name' | 'url'>, rows: Sighting[]): string[] {
  if (rows.length < FEWEST_ROWS) return [];
  const { pathname, searchParams } = new URL(url);
  const own = [...wordsOf([name, pathname, ...searchParams.values()].join(' '))];
  const isOwn = (word: string): boolean =>
    own.some((other) => (word.length < SHORTEST_STEM ? other === word : other.startsWith(word)));
  const uses = Map.groupBy(
    rows.flatMap((row) => [...wordsOfRow(row)]),
    (word) => word,
  );
  return [...uses].flatMap(([word, { length }]) => (length >= NEARLY_ALL * rows.length && isOwn(word) ? word : []));
}

/** The rows that only a lost filter has let in, if one seems lost. `matches` go with `sightings`. */
export function straysAmong(
  watch: Pick<ListWatch, 'name' | 'url' | 'lastRun'>,
  known: KnownRow[],
  sightings: Sighting[],
  matches: (KnownRow | undefined)[],
): Set<Sighting> {
  const fillsList = ({ length }: Sighting[]): boolean => length >= CROWD && length > sightings.length / 2;
  const foreign = sightings.filter((_, place) => !matches[place] || matches[place].isStray);
  if (!fillsList(foreign)) return new Set();
  const own = known.filter(({ state, isStray }) => state === 'listed' && !isStray);
  const subject = subjectOf(watch, own);
  const offSubject = foreign.filter((row) => subject.some((word) => !wordsOfRow(row).has(word)));
  const hasSwollen = foreign.length > FULL_PAGE && sightings.length >= MOST_GROWTH * own.length;
  if (!hasSwollen && fillsList(offSubject)) return new Set(offSubject);
  // Past the page limit, the list's own rows may be out of sight by now.
  const isStillLost =
    watch.lastRun?.hasLostFilter && fillsList(sightings.filter((_, place) => matches[place]?.isStray));
  return new Set(hasSwollen || isStillLost ? foreign : []);
}
