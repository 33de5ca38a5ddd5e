import { withoutRepeats } from '@/lib/core/list-watch/identity';
import { recognise } from '@/lib/core/list-watch/recognise';
import type { KnownRow, Sighting } from '@/lib/core/list-watch/row';
import type { LastRun, ListWatch } from '@/lib/core/list-watch/watch';
import { isPartOfOneAmong, isRewordingOf, withoutOutages } from './arrivals';
import { rewordedAmong } from './details';
import { beforeDetour, startsOfDetour } from './detour';
import { levelOf } from './levels';
import { newAmong, repostsAmong, unseenAfter } from './newness';
import { promotedAmong, seeAsAdvert } from './promoted';
import { arrive, type Baseline, type Found, leave, type Step, seeAgain } from './row-history';
import { fallsUnmarked } from './same-terms';
import { shiftedAmong } from './shift';
import { straysAmong } from './strays';
import { hidesMore, insideOf, isByPrice, isRanking, missedPager } from './window';

/** A complete reading of a list, as far as the page limit. */
export interface Run extends Pick<LastRun, 'at' | 'pages' | 'ending' | 'via' | 'withCookies'> {
  rows: Sighting[];
  /** They are not the list's own rows, but one that is being promoted has not gone. */
  adverts: Sighting[];
  /** How many rows a later page showed again. */
  repeats: number;
  /** It is a single page, which does not say whether it shows all its rows. */
  mayGoOn: boolean;
}

export interface Comparison {
  lastRun: LastRun;
  /** The rows that differ from what is stored. */
  rows: KnownRow[];
  changes: Found[];
  /** Missing again from a list whose end is out of sight. Only a row's own page can say that it is gone. */
  unexplained: KnownRow[];
  /** When the list began to show the prices that this run forgets. */
  forgetsFrom: number | null;
}

/** By row id, whether its own page has gone. */
export type Fates = Map<number, boolean>;

const SHOWN: (keyof KnownRow)[] = [
  'state',
  'code',
  'name',
  'url',
  'image',
  'isRange',
  'role',
  'unit',
  'period',
  'hasLowerPrice',
  'lacksPrice',
  'isSoldOut',
  'isStray',
];

function differs(row: KnownRow, stored: KnownRow | undefined): boolean {
  if (!stored || row.history !== stored.history) return true;
  const termsOf = ({ listPrice, rate, fee, details }: KnownRow): string =>
    JSON.stringify([listPrice, rate, fee, details]);
  return SHOWN.some((field) => row[field] !== stored[field]) || termsOf(row) !== termsOf(stored);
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
  { rows: shown, adverts, repeats, mayGoOn, ...run }: Run,
  fates: Fates = new Map(),
): Comparison {
  const { id: listId, lastRun } = watch;
  const sightings = withoutRepeats(shown);
  const recognised = recognise(sightings, known);
  const detours = startsOfDetour(sightings, recognised);
  const matches = beforeDetour(sightings, recognised, detours);
  const before = lastRun?.order ?? [];
  const after = matches.map((row) => row?.id ?? null);
  const inside = insideOf(before, after, isByPrice(sightings), isRanking(lastRun, run.at));
  const isCut = mayGoOn && hidesMore(lastRun, after);
  const ending = isCut ? 'dead-end' : run.ending;
  // With cookies or scripts a shop may show other rows and prices than it did without.
  const isComparable = lastRun?.via === run.via && lastRun.withCookies === run.withCookies;
  const baseline: Baseline = isComparable ? lastRun.at : 'otherView';

  const listed = new Set(matches.map((row) => row?.id));
  const unlisted = known.filter((row) => row.state !== 'gone' && !listed.has(row.id));
  const advertised = promotedAmong(unlisted, known, adverts);

  const [allSeen, allMatches] = [
    [...sightings, ...advertised.values()],
    [...matches, ...advertised.keys()],
  ];
  const shifted = shiftedAmong(allSeen, allMatches);
  const reworded = rewordedAmong(allSeen, allMatches, run.at);
  const baselineOf = (match: KnownRow, seen: Sighting): Baseline => {
    if (shifted.has(match)) return 'shifted';
    return reworded.has(seen) && fallsUnmarked(match, seen) ? 'details' : baseline;
  };
  const reposts = repostsAmong(known, sightings, matches);
  // A raised page limit brings many unknown rows too.
  const readsFurther = lastRun !== null && lastRun.ending !== 'end' && run.pages > lastRun.pages;
  const mayStray = lastRun?.hasLostFilter || (isComparable && !readsFurther);
  const strays = mayStray ? straysAmong(watch, known, sightings, matches) : new Set();
  // What shows this run to be cut short shows the same of the last.
  const wasCut = isCut || missedPager(lastRun, run.pages, sightings.length);
  const earlier = isComparable && (wasCut ? { ...lastRun, ending: 'dead-end' as const } : lastRun);
  const arrivals = earlier ? newAmong(earlier, known, sightings, matches, inside) : new Set();
  const surfaced = matches.filter((row) => !row).length - arrivals.size;
  const isPart = isPartOfOneAmong(known);
  const justLeft = unlisted.filter(({ state }) => state !== 'beyond');
  const isNew = (seen: Sighting): boolean =>
    arrivals.has(seen) && !strays.has(seen) && !seen.isOdd && !isPart(seen) && !isRewordingOf(justLeft, seen);

  let nextId = known.reduce((next, { id }) => Math.max(next, id + 1), 0);
  const present = sightings.map((seen, place): Step => {
    const match = matches[place];
    const moved = reposts.has(seen) && { url: seen.url, code: seen.code };
    const { row, change } = match
      ? seeAgain({ ...match, ...moved }, seen, baselineOf(match, seen), run.at)
      : arrive(seen, { listId, id: nextId++ }, isNew(seen), run.at);
    return { row: { ...row, isStray: strays.has(seen) || undefined }, change };
  });

  const wereInside = new Set(before.slice(0, inside.before));
  const absent = unlisted
    .filter((row) => !advertised.has(row))
    .map((row): Step => {
      const state = stateWhileAbsent(row, ending === 'end', wereInside.has(row.id), fates.get(row.id));
      return state === 'gone' ? leave(row, run.at) : { row: { ...row, state }, change: null };
    });
  const promoted = [...advertised]
    .filter(([row]) => row.state !== 'beyond')
    .map(([row, seen]) => seeAsAdvert(row, seen, baselineOf(row, seen), run.at));

  const stored = new Map(known.map((row) => [row.id, row]));
  const steps = [...present, ...absent, ...promoted];
  return {
    lastRun: {
      ...run,
      ending,
      order: present.map(({ row }) => row.id),
      unseen: unseenAfter(lastRun, repeats, surfaced),
      reorderedAt: inside.hasSwaps ? run.at : lastRun?.reorderedAt,
      hasLostFilter: strays.size > 0,
      ...levelOf(present.map(({ row }) => row)),
    },
    rows: steps.map(({ row }) => row).filter((row) => differs(row, stored.get(row.id))),
    changes: withoutOutages(
      steps.flatMap(({ row, change }) => (change && !row.isStray ? change : [])),
      sightings.length,
    ),
    unexplained: absent
      .map(({ row }) => row)
      .filter((row) => row.state === 'missing' && stored.get(row.id)?.state === 'missing'),
    forgetsFrom: detours.size > 0 ? Math.max(...detours) : null,
  };
}
