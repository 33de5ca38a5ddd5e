import { compareAmounts } from '../money/money';
import { plainName } from '../names';
import { rowAddress } from './address';
import { remembered } from './remembered';
import type { KnownRow, Sighting } from './row';

/** A row with its name made plain. */
type Traits = Pick<Sighting, 'code' | 'url'> & { name: string };

const rowName = remembered(plainName);

function traitsOf({ code, url, name }: Sighting): Traits {
  return { code, url, name: rowName(name ?? '') };
}

/** Cleaning an address costs more than all else here, so it waits until a code will not do. */
const addressOf = ({ url }: Traits): string => (url ? rowAddress(url) : '');

/** Equal for the repeats of a row within one run. Two colours that share an address differ in code or name. */
export function signatureOf(row: Sighting): string {
  const traits = traitsOf(row);
  return `${traits.code || addressOf(traits)} ${traits.name}`;
}

function isCheaper({ price }: Sighting, other: Sighting): boolean {
  return price !== null && (!other.price || compareAmounts(price, other.price) < 0);
}

/** Each row once, in its first place. Of repeats that disagree the cheapest counts, whichever comes first. */
export function withoutRepeats(rows: Sighting[]): Sighting[] {
  const distinct = new Map<string, Sighting>();
  for (const row of rows) {
    const signature = signatureOf(row);
    const earlier = distinct.get(signature);
    if ((row.url || row.name) && (!earlier || isCheaper(row, earlier))) distinct.set(signature, row);
  }
  return [...distinct.values()];
}

/** Gives "" for a row that it cannot tell. */
type Way = (traits: Traits) => string;

/** Ways to know a row again, the surest first. */
const WAYS: Way[] = [
  ({ code, name }) => (code ? `${code} ${name}` : ''),
  ({ code }) => code ?? '',
  (traits) => `${addressOf(traits)} ${traits.name}`,
  addressOf,
];

/** For links with a parameter that is new at each visit, and for a row that has moved to another category's path. */
function bySlugAndName(traits: Traits): string {
  const address = addressOf(traits);
  const [path = ''] = address.split(/[? ]/);
  // Two sellers' adverts may share both, and differ only in a number further up the path.
  return address && `${path.split('/').at(-1)} ${path.match(/\d+/g)} ${traits.name}`;
}

/** The index of the one row that has each value. A value that two rows share tells neither. */
function uniqueIndexes(values: string[]): Map<string, number | null> {
  const indexes = new Map<string, number | null>();
  for (const [index, value] of values.entries()) if (value) indexes.set(value, indexes.has(value) ? null : index);
  return indexes;
}

/** False where the query is what tells the rows apart, as in "item.php?id=7". */
function havePathsOfTheirOwn(rows: Traits[]): boolean {
  return new Set(rows.map((row) => addressOf(row).split('?')[0])).size > Math.max(1, rows.length / 2);
}

/** For each of a run's distinct rows, the known row that it is. */
export function recognise(sightings: Sighting[], known: KnownRow[]): (KnownRow | undefined)[] {
  const [seen, stored] = [sightings.map(traitsOf), known.map(traitsOf)];
  const matches: (KnownRow | undefined)[] = sightings.map(() => undefined);
  const taken = new Set<KnownRow>();
  // The surest way leaves few rows, and most of those are new.
  const canMatchMore = (way: Way): boolean => {
    const left = seen.filter((_, index) => !matches[index]);
    const wanted = new Set(left.map(way));
    const [codes, names] = [new Set(left.map(({ code }) => code || null)), new Set(left.map(({ name }) => name))];
    // A row with another code and another name is another product, whatever its address.
    const mayBeOne = ({ code, name }: Traits): boolean =>
      !code || codes.has(null) || codes.has(code) || names.has(name);
    return stored.some((row, index) => mayBeOne(row) && !taken.has(known[index] as KnownRow) && wanted.has(way(row)));
  };
  for (const way of [...WAYS, bySlugAndName]) {
    if (taken.size === seen.length) break;
    if ((taken.size > 0 && !canMatchMore(way)) || (way === bySlugAndName && !havePathsOfTheirOwn(seen))) continue;
    const storedIndexes = uniqueIndexes(stored.map(way));
    for (const [value, index] of uniqueIndexes(seen.map(way))) {
      const row = known[storedIndexes.get(value) ?? -1];
      if (index === null || !row || matches[index] || taken.has(row)) continue;
      const { code, name } = sightings[index] as Sighting;
      const isAnotherProduct = code && row.code && code !== row.code && name !== row.name;
      if (isAnotherProduct) continue;
      matches[index] = row;
      taken.add(row);
    }
  }
  return matches;
}
