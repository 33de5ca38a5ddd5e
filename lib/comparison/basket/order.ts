/** What one line of a basket costs at one shop, in whole minor units. */
export interface Quote {
  /** In the currency of the total. */
  cost: number;
  /** In the shop's own currency, which is what counts towards its free shipping. */
  spend: number;
}

export interface Carrier {
  /** In the currency of the total. */
  fee: number;
  /** The spend from which the fee is waived, or null. */
  freeFrom: number | null;
}

/** Lines to buy and shops to buy them from. `quotes[line][shop]` is null where the shop lacks the line. */
export interface Order {
  quotes: (Quote | null)[][];
  shops: Carrier[];
}

function feeAt({ fee, freeFrom }: Carrier, spend: number): number {
  return freeFrom !== null && spend >= freeFrom ? 0 : fee;
}

/** Goods and shipping, where `choice[line]` is the shop for each line. */
export function costOf({ quotes, shops }: Order, choice: number[]): number {
  const spends: (number | undefined)[] = [];
  let total = 0;
  choice.forEach((shop, line) => {
    const { cost, spend } = (quotes[line] as Quote[])[shop] as Quote;
    total += cost;
    spends[shop] = (spends[shop] ?? 0) + spend;
  });
  return shops.reduce(
    (sum, shop, index) => sum + (spends[index] === undefined ? 0 : feeAt(shop, spends[index])),
    total,
  );
}
