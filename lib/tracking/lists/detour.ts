import type { KnownRow, Sighting } from '@/lib/core/list-watch/row';
import { sameMoney } from '@/lib/core/money/money';

const FEWEST_ROWS = 3;

const wasRepriced = (row?: KnownRow): row is KnownRow => row?.history.at(-1)?.kind === 'repriced';

const lastChangeOf = ({ history }: KnownRow): number => history.at(-1)?.at ?? 0;

function rewound(row: KnownRow): KnownRow {
  const history = row.history.slice(0, -1);
  const price = history.at(-1)?.price;
  const role = row.role === 'net' ? undefined : row.role;
  return price
    ? { ...row, history, price, role, listPrice: undefined, rate: undefined, fee: undefined, details: undefined }
    : row;
}

/** For a while a row may show a used one's price, or a coupon's, in place of its own. */
function beforeOtherOffer(row: KnownRow | undefined, { price, listPrice, role }: Sighting): KnownRow | undefined {
  if (!wasRepriced(row) || !row.showsOtherOffer || !price || role) return row;
  const showsItStill = [price, listPrice].some((amount) => sameMoney(amount ?? null, row.price));
  // The other offer may have been a "from" price. The row's own was not.
  return showsItStill ? row : { ...rewound(row), isRange: false };
}

/**
 * A shop may show another currency, or prices before tax, for a while. Once most rows are back at their earlier prices, this gives
 * the times at which they left them. `matches` go with `sightings`.
 */
export function startsOfDetour(sightings: Sighting[], matches: (KnownRow | undefined)[]): Set<number> {
  const back = sightings.flatMap(({ price }, place) => {
    const row = matches[place];
    return price && wasRepriced(row) && sameMoney(price, rewound(row).price) ? row : [];
  });
  const areMostBack = back.length >= FEWEST_ROWS && back.length > sightings.length / 2;
  return new Set(areMostBack ? back.map(lastChangeOf) : []);
}

/** Forgets the prices of a detour, so that a row that has dropped meanwhile is compared with its like. */
export function beforeDetour(
  sightings: Sighting[],
  matches: (KnownRow | undefined)[],
  starts: Set<number>,
): (KnownRow | undefined)[] {
  return sightings.map((seen, place) => {
    const row = matches[place];
    return wasRepriced(row) && starts.has(lastChangeOf(row)) ? rewound(row) : beforeOtherOffer(row, seen);
  });
}
