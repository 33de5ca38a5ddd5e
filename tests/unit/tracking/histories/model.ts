// The alert rules as docs/watching.md words them, with none of the extension's code. Each answer is worked out anew
// from the whole list of sightings: { at, currency, cents (null where none shows), stock }.
const DAY = 86_400_000;
const NEARNESS = { OutOfStock: 0, InStoreOnly: 1, PreOrder: 2, BackOrder: 2, InStock: 3 };
const STOCK_ALERTS = { InStoreOnly: 'in-shops', PreOrder: 'pre-order', BackOrder: 'back-order', InStock: 'restock' };

const canBePaid = ({ cents, stock }) => cents !== null && stock !== 'OutOfStock';

/** For each stretch of sightings that spans a day, the price that it never went under. */
function lastingPrices(sightings) {
  return sightings.flatMap((first, from) =>
    sightings.flatMap((last, to) =>
      to > from && last.at - first.at >= DAY
        ? [Math.min(...sightings.slice(from, to + 1).map(({ cents }) => cents))]
        : [],
    ),
  );
}

/** `earlier` holds the priced sightings in the same currency. `isKnown` marks those whose price the user has seen. */
function priceAlert(rule, earlier, { cents, currency }) {
  const knownAt = earlier.findLastIndex(({ isKnown }) => isKnown);
  const known = earlier[knownAt];
  const since = earlier.slice(knownAt + 1).filter(canBePaid);
  switch (rule.kind) {
    case 'stock':
      return null;
    case 'any':
      return earlier.length > 0 && earlier.at(-1).cents !== cents ? 'change' : null;
    case 'lowest':
      return earlier.length > 0 && earlier.every((other) => cents < other.cents) ? 'lowest' : null;
    case 'target': {
      if (currency !== rule.currency || cents > rule.cents) return null;
      const wasMet = known && canBePaid(known) && known.cents <= rule.cents;
      const wasMissed =
        since.some((other) => other.cents * 10 >= rule.cents * 11) || lastingPrices(since).some((p) => p > rule.cents);
      return !wasMet || wasMissed || cents < known.cents ? 'target' : null;
    }
    default: {
      const firstPaid = earlier.findIndex(canBePaid);
      const start = known ?? earlier.at(firstPaid < 0 ? -1 : Math.max(firstPaid - 1, 0));
      const peak = Math.max(start?.cents ?? 0, ...lastingPrices(since));
      return cents * 100 <= peak * (100 - (rule.percent ?? 2)) ? 'drop' : null;
    }
  }
}

/** The first sighting is the one at Watch, and the second comes moments later. */
export function alertsFor(rule, [first, ...later]) {
  const past = [{ ...first, isKnown: true }];
  const alerts = [];
  for (const sighting of later) {
    const earlier = past.filter(({ cents, currency }) => cents !== null && currency === sighting.currency);
    const isNearer = NEARNESS[sighting.stock] > NEARNESS[past.at(-1).stock];
    const kind = isNearer ? STOCK_ALERTS[sighting.stock] : canBePaid(sighting) && priceAlert(rule, earlier, sighting);
    const isInDoubt = past.length === 1 && sighting.cents < first.cents;
    if (kind) alerts.push(isInDoubt ? 'maybe-changed' : `${kind} ${sighting.cents} ${sighting.currency}`);
    past.push({ ...sighting, isKnown: isInDoubt || Boolean(kind) });
  }
  return alerts;
}

export function historyFor(sightings) {
  const entries = sightings.map(({ cents, currency, stock }) =>
    cents === null ? stock : `${cents} ${currency} ${stock}`,
  );
  return entries.filter((entry, index) => entry !== entries[index - 1]);
}
