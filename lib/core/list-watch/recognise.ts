import { sameMoney, toDecimal, toNumber } from '../money/money';
import { nameLikeness } from '../names';
import { addressOf, hostAndPathOf, numbersOf, serialOf, slugOfRow, type Traits, traitsOf } from './identity';
import type { KnownRow, Sighting } from './row';

/** Gives "" for a row that it cannot tell. */
type Way = (traits: Traits) => string;

const ALIKE_NAMES = 0.6;
const MOST_MARKUP = 1.15;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
/** A shorter number may be a year, a model's or a category's. */
const SHORTEST_ID = 6;

/** For links with a parameter that is new at each visit, and for a row that has moved to another category's path. */
function bySlugAndName(traits: Traits): string {
  // Two sellers' adverts may share both, and differ only in a number further up the path.
  return addressOf(traits) && `${slugOfRow(traits)} ${numbersOf(traits)} ${traits.name}`;
}

/** For a row that leads to another of its variants, as "/beans/SW1042.1" and "/beans/SW1042.2" do. */
function byIdAndName(traits: Traits): string {
  const serial = serialOf(traits);
  return serial && `${serial} ${traits.name}`;
}

/** For an advert whose seller has rewritten it, and with it its address. */
function byId(traits: Traits): string {
  const id = UUID.exec(addressOf(traits))?.[0] ?? serialOf(traits);
  return id.length >= SHORTEST_ID ? id : '';
}

/** For a product whose address changes with its name, or with the shop's language. */
const byPicture: Way = ({ image }) => image?.split('?')[0] ?? '';

/** For an advert that its seller has posted again, to bring it to the front. */
const byNameAndPrice: Way = ({ name, price }) => (name && price ? `${name} ${toDecimal(price)}` : '');

/** For such an advert at a slightly higher price, and for a shop that has given all its products new addresses. */
const byName: Way = ({ name }) => name;

/** Ways to know a row again, the surest first. */
const WAYS: Way[] = [
  ({ code, name }) => (code ? `${code} ${name}` : ''),
  ({ code }) => code ?? '',
  (traits) => `${addressOf(traits)} ${traits.name}`,
  addressOf,
  bySlugAndName,
  byIdAndName,
  byId,
  byPicture,
  byNameAndPrice,
  byName,
];

/** Tells whether a row may be one of these. With another code and another name it is another product, whatever else it shares. */
function mayBeAmong(rows: Traits[]): (row: Traits) => boolean {
  const [codes, names] = [new Set(rows.map(({ code }) => code || null)), new Set(rows.map(({ name }) => name))];
  return ({ code, name }) => !code || codes.has(null) || codes.has(code) || names.has(name);
}

/** A picture alone is not enough: rows without a photo share a stand-in. */
function areAlike(a: Sighting, b: Sighting): boolean {
  return (a.price !== null && sameMoney(a.price, b.price)) || nameLikeness(a.name ?? '', b.name ?? '') >= ALIKE_NAMES;
}

function isSlightlyDearer({ price }: Traits, { price: before }: Traits): boolean {
  const factor = price && before ? toNumber(price) / toNumber(before) : 0;
  return factor > 1 && factor <= MOST_MARKUP;
}

/** Whether the rows have kept their names and lost their addresses, as when a shop moves to another platform. */
function haveAllMoved(seen: Traits[], stored: Traits[]): boolean {
  const share = (way: Way): number => {
    const values = new Set(stored.map(way));
    return seen.filter((row) => values.has(way(row))).length / seen.length;
  };
  // A parameter that is new at each visit changes every address too, but leaves the paths.
  const keepPaths = havePathsOfTheirOwn(seen) && share(hostAndPathOf) > 0;
  return share(byName) > 0.5 && share(addressOf) === 0 && !keepPaths;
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
  let [left, free] = [seen, new Set(stored)];
  for (const way of WAYS) {
    // The surest way leaves few rows, and most of those are new. Only a likely match is worth a pass over all.
    const wanted = new Set(left.map(way).filter(Boolean));
    if (wanted.size === 0 || ![...free].some((row) => wanted.has(way(row)))) continue;
    if (way === bySlugAndName && !havePathsOfTheirOwn(seen)) continue;
    const isNameEnough = way === byName && haveAllMoved(seen, stored);
    const storedIndexes = uniqueIndexes(stored.map(way));
    for (const [value, index] of uniqueIndexes(seen.map(way))) {
      const place = storedIndexes.get(value) ?? -1;
      const [now, before] = [seen[index ?? -1], stored[place]];
      if (index === null || !now || !before || matches[index] || !free.has(before)) continue;
      if (!mayBeAmong([now])(before)) continue;
      if (way === byId && !(now.price && sameMoney(now.price, before.price))) continue;
      if (way === byPicture && !areAlike(sightings[index] as Sighting, known[place] as KnownRow)) continue;
      if (way === byName && !isNameEnough && !isSlightlyDearer(now, before)) continue;
      matches[index] = known[place];
      free.delete(before);
    }
    left = seen.filter((_, index) => !matches[index]);
    if (left.length === 0) break;
    free = new Set([...free].filter(mayBeAmong(left)));
  }
  return matches;
}
