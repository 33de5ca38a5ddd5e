import { withoutRepeats } from '@/lib/core/list-watch/identity';
import { recognise } from '@/lib/core/list-watch/recognise';
import type { KnownRow, Sighting } from '@/lib/core/list-watch/row';
import type { LastRun, ListWatch } from '@/lib/core/list-watch/watch';
import { sameMoney } from '@/lib/core/money/money';
import { isPartOfOneAmong, withoutOutages } from './arrivals';
import { levelOf } from './levels';
import { arrive, type Found, leave, type Step, seeAgain } from './row-history';
import { shiftedAmong } from './shift';
import { straysAmong } from './strays';
import { insideOf, isByPrice } from './window';

/** A complete reading of a list, as far as the page limit. */
export interface Run extends Pick<LastRun, 'at' | 'pages' | 'ending' | 'via' | 'withCookies'> {
  rows: Sighting[];
  /** They are not the list's own rows, but one that is being promoted has not gone. */
  adverts: Sighting[];
}

export interface Comparison {
  lastRun: LastRun;
  /** The rows that differ from what is stored. */
  rows: KnownRow[];
  changes: Found[];
  /** Missing again from a list whose end is out of sight. Only a row's own page can say that it is gone. */
  unexplained: KnownRow[];
  /** Most of its rows do not seem to belong. They are noted, as in a first run, and are not new. */
  hasLostFilter: boolean;
}

/** By row id, whether its own page has gone. */
export type Fates = Map<number, boolean>;

const SHOWN: (keyof KnownRow)[] = ['state', 'code', 'name', 'url', 'image', 'isRange', 'role', 'unit', 'isSoldOut'];

function differs(row: KnownRow, stored: KnownRow | undefined): boolean {
  if (!stored || row.history !== stored.history) return true;
  return (
    SHOWN.some((field) => row[field] !== stored[field]) || !sameMoney(row.listPrice ?? null, stored.listPrice ?? null)
  );
}

function stateWhileAbsent(row: KnownRow, sawAll: boolean, wasInside: boolean, isGone?: boolean): KnownRow['state'] {
  if (row.state === 'missing') {
    if (sawAll || isGone) return 'gone';
    return isGone === false ? 'beyond' : 'missing';
  }
  return sawAll || wasInside ? 'missing' : 'beyond';
}

/** What a complete run changes. The first one is only the baseline. */
export function compareRun(
  watch: Pick<ListWatch, 'id' | 'name' | 'url' | 'lastRun'>,
  known: KnownRow[],
  { rows: shown, adverts, ...run }: Run,
  fates: Fates = new Map(),
): Comparison {
  const { id: listId, lastRun } = watch;
  const sightings = withoutRepeats(shown);
  const matches = recognise(sightings, known);
  const before = lastRun?.order ?? [];
  const inside = insideOf(
    before,
    matches.map((row) => row?.id ?? null),
    isByPrice(sightings),
  );
  // With cookies or scripts a shop may show other rows and prices than it did without.
  const comparableAt = lastRun?.via === run.via && lastRun.withCookies === run.withCookies ? lastRun.at : null;
  const newUntil = comparableAt === null ? 0 : lastRun?.ending === 'end' ? sightings.length : inside.after;

  const shifted = shiftedAmong(sightings, matches);
  const isPart = isPartOfOneAmong(known);
  // A raised page limit brings many unknown rows too.
  const readsFurther = lastRun !== null && lastRun.ending !== 'end' && run.pages > lastRun.pages;
  const strays = comparableAt === null || readsFurther ? new Set() : straysAmong(watch, known, sightings, matches);

  let nextId = known.reduce((next, { id }) => Math.max(next, id + 1), 0);
  const present = sightings.map((seen, place) => {
    const row = matches[place];
    return row
      ? seeAgain(row, seen, shifted.has(row) ? null : comparableAt, run.at)
      : arrive(seen, { listId, id: nextId++ }, place < newUntil && !isPart(seen) && !strays.has(seen), run.at);
  });

  const listed = new Set(matches);
  const advertised = new Set(adverts.length > 0 ? recognise(withoutRepeats(adverts), known) : []);
  const wereInside = new Set(before.slice(0, inside.before));
  const absent = known
    .filter((row) => row.state !== 'gone' && !listed.has(row) && !advertised.has(row))
    .map((row): Step => {
      const state = stateWhileAbsent(row, run.ending === 'end', wereInside.has(row.id), fates.get(row.id));
      return state === 'gone' ? leave(row, run.at) : { row: { ...row, state }, change: null };
    });
  const promoted = known
    .filter((row) => row.state === 'missing' && advertised.has(row) && !listed.has(row))
    .map((row): Step => ({ row: { ...row, state: 'listed' }, change: null }));

  const stored = new Map(known.map((row) => [row.id, row]));
  const steps = [...present, ...absent, ...promoted];
  return {
    lastRun: { ...run, order: present.map(({ row }) => row.id), ...levelOf(sightings) },
    rows: steps.map(({ row }) => row).filter((row) => differs(row, stored.get(row.id))),
    changes: withoutOutages(
      steps.flatMap(({ change }) => change ?? []),
      sightings.length,
    ),
    unexplained: absent
      .map(({ row }) => row)
      .filter((row) => row.state === 'missing' && stored.get(row.id)?.state === 'missing'),
    hasLostFilter: strays.size > 0,
  };
}
