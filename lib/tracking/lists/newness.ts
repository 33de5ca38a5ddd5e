// That a row is unknown shows it to be new only if the list has been seen whole. Otherwise it needs a sign of its own.
import { serialOf, traitsOf } from '@/lib/core/list-watch/identity';
import type { KnownRow, Sighting } from '@/lib/core/list-watch/row';
import type { LastRun } from '@/lib/core/list-watch/watch';
import type { Inside } from './window';

/** Fewer numbers may count down by chance. */
const FEWEST_SERIALS = 8;
/** Leaves room for the adverts that their sellers have moved to the front. */
const NEARLY_ALL = 0.8;
const OLDEST_SHARE = 0.25;
/** A seller's photo has a long number or a hash in its address, as "no-photo.jpg" has not. */
const OWN_PICTURE = /\/\/[^/]+\/.*(?:\d[a-z_-]*){5}/i;

const numberOf = (row: Sighting): number => Number(serialOf(traitsOf(row)));
const highestOf = (rows: Sighting[]): number => rows.reduce((most, row) => Math.max(most, numberOf(row)), 0);

/** As they do with the newest first. */
function countDown(rows: Sighting[]): boolean {
  const serials = rows.map(numberOf).filter(Boolean);
  const falls = serials.filter((serial, place) => serial < (serials[place - 1] ?? 0));
  return serials.length >= FEWEST_SERIALS && falls.length >= NEARLY_ALL * serials.length;
}

/** In a list whose numbers count down, the number below which a row is an old one. */
function oldBelow(rows: Sighting[]): number {
  if (!countDown(rows)) return 0;
  const serials = rows.map(numberOf).filter(Boolean);
  return serials.sort((a, b) => a - b)[Math.floor(OLDEST_SHARE * serials.length)] ?? 0;
}

/** The unknown rows that cannot have been in the list all along. `matches` go with `sightings`. */
export function newAmong(
  { ending, unseen }: LastRun,
  known: KnownRow[],
  sightings: Sighting[],
  matches: (KnownRow | undefined)[],
  inside: Inside,
): Set<Sighting> {
  const unknownBefore = (end: number): Sighting[] => sightings.filter((_, place) => place < end && !matches[place]);
  const unknown = unknownBefore(sightings.length);
  if (unknown.length === 0 || (ending === 'end' && !unseen)) return new Set(unknown);

  const highest = highestOf(known);
  const isNewest = (row: Sighting): boolean => highest > 0 && numberOf(row) > highest;
  if (ending === 'end') return new Set([...unknownBefore(matches.findIndex(Boolean)), ...unknown.filter(isNewest)]);
  const inFront = unknownBefore(inside.after);
  const old = oldBelow(sightings.filter((_, place) => matches[place]));
  const placed = inFront.filter((row) => (inside.isChurning ? isNewest(row) : (numberOf(row) || old) >= old));
  // A busy list may keep too few of the last run's rows to judge by place.
  return new Set([...placed, ...(countDown(sightings) ? unknown.filter(isNewest) : [])]);
}

/** Known adverts that were posted again under a new number. Where numbers do not count down, another one is another size's. */
export function repostsAmong(
  known: KnownRow[],
  sightings: Sighting[],
  matches: (KnownRow | undefined)[],
): Set<Sighting> {
  const moved = sightings.filter(({ url, name, image }, place) => {
    const match = matches[place];
    return match && OWN_PICTURE.test(image ?? '') && match.url !== url && match.name === name && match.image === image;
  });
  const highest = moved.length > 0 && countDown(sightings) ? highestOf(known) : Number.POSITIVE_INFINITY;
  return new Set(moved.filter((row) => numberOf(row) > highest));
}

/** How many rows the shop's paging may have hidden in every run so far. `surfaced` are this run's unknown rows that were not new. */
export function unseenAfter(last: LastRun | null, repeats: number, surfaced: number): number {
  return last?.ending === 'end' ? Math.min(repeats, Math.max(0, (last.unseen ?? 0) - surfaced)) : repeats;
}
