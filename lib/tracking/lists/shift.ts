// Prices that fall together by one odd factor, with nothing marked down, are the same prices told in another way:
// before tax, without a fee, in another country's dollars or at today's exchange rate.
import type { KnownRow, Sighting } from '@/lib/core/list-watch/row';
import { type Money, toNumber } from '@/lib/core/money/money';

interface Fall {
  row: KnownRow;
  from: Money;
  factor: number;
}

/** Rounding spreads one factor this far. */
const SPREAD = 0.012;
/** Fewer different prices share a factor by chance. */
const FEWEST_PRICES = 3;
/** A marketplace converts only some sellers' prices, and a shop may have two rates of tax. */
const LEAST_SHARE = 0.15;
/** No exchange rate falls further between two checks. A deeper fall of only some rows is a brand's price cut. */
const DEEPEST_DRIFT = 0.96;
const NEARLY_ALL = 0.8;

const SALE_STEP = 0.05;
const SALE_PRECISION = 0.001;
/** In some countries that pay in these, tax is 25%, so a price without it looks like 20% off. */
const TAXED_A_QUARTER = ['DKK', 'EUR', 'NOK', 'SEK'];

/** A former price that has fallen along with the price marks nothing. */
function isMarkedDown({ listPrice: before }: KnownRow, { listPrice }: Sighting, factor: number): boolean {
  if (!listPrice) return false;
  return !before || Math.abs(toNumber(listPrice) / toNumber(before) - factor) > SPREAD;
}

/** "15% off everything", even where no old price shows. */
function isRoundDiscount({ from, factor }: Fall): boolean {
  const steps = Math.round((1 - factor) / SALE_STEP);
  const isTax = steps * SALE_STEP === 0.2 && TAXED_A_QUARTER.includes(from.currency ?? '');
  return steps > 0 && !isTax && Math.abs(1 - factor - steps * SALE_STEP) < SALE_PRECISION;
}

/** A small price that is rounded to whole units strays further than the others. */
function isWithin(shift: number, { from, factor }: Fall): boolean {
  const was = toNumber(from);
  return factor >= shift - SPREAD || factor === Math.round(was * shift) / was;
}

/** Cuts falls, the deepest first, into groups that each have one factor. */
function groupsOf(falls: Fall[]): Fall[][] {
  const groups: Fall[][] = [];
  for (const fall of falls.toSorted((a, b) => a.factor - b.factor)) {
    const group = groups.at(-1);
    if (group?.[0] && fall.factor - group[0].factor <= SPREAD) group.push(fall);
    else groups.push([fall]);
  }
  return groups;
}

/** The known rows whose price has fallen no further than the list's prices have shifted. `matches` go with `sightings`. */
export function shiftedAmong(sightings: Sighting[], matches: (KnownRow | undefined)[]): Set<KnownRow> {
  const priced = sightings.flatMap((seen, place) => {
    const row = matches[place];
    if (!row?.price || seen.price?.currency !== row.price.currency) return [];
    return { row, seen, from: row.price, factor: toNumber(seen.price) / toNumber(row.price) };
  });
  const falls = priced.filter(({ row, seen, factor }) => factor < 1 && !isMarkedDown(row, seen, factor));
  const isListWide = falls.length >= NEARLY_ALL * priced.length;

  const [shift] = groupsOf(falls).flatMap((group) => {
    const middle = group[group.length >> 1] as Fall;
    const prices = new Set(group.map(({ from }) => toNumber(from)));
    const isShared = prices.size >= FEWEST_PRICES && group.length >= LEAST_SHARE * priced.length;
    const isSale = group.filter(isRoundDiscount).length > group.length / 2;
    return isShared && !isSale && (isListWide || middle.factor >= DEEPEST_DRIFT) ? middle.factor : [];
  });
  return new Set(falls.flatMap((fall) => (shift && isWithin(shift, fall) ? fall.row : [])));
}
