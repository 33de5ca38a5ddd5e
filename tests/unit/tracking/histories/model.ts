// The alert rules as docs/watching.md words them, with none of the extension's code. Each answer is worked out anew
// from the whole list of sightings: { at, currency, cents (null where none shows), stock, isUsers, isRecordedClick }.
const DAY = 86_400_000;
const NEARNESS = { OutOfStock: 0, InStoreOnly: 1, PreOrder: 2, BackOrder: 2, InStock: 3 };
const STOCK_ALERTS = { InStoreOnly: 'in-shops', PreOrder: 'pre-order', BackOrder: 'back-order', InStock: 'restock' };

const entryOf = ({ cents, currency, stock }) => (cents === null ? stock : `${cents} ${currency} ${stock}`);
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

/** The sightings at the end that show the same as the last. */
function lastStretch(past) {
  return past.slice(past.findLastIndex((other) => entryOf(other) !== entryOf(past.at(-1))) + 1);
}

/** Whether one sighting alone, and not the user's, has undone a step that was told within the day. */
function repeatsStep(past, { at, stock }) {
  const told = past.findLastIndex(({ isStep }) => isStep);
  if (told < 0 || past[told].stock !== stock || Math.abs(at - past[told].at) >= DAY) return false;
  const sawSoldOut = past.slice(told).some((other) => other.isUsers && other.stock === 'OutOfStock');
  return !sawSoldOut && lastStretch(past).length === 1 && entryOf(past.at(-1)) === entryOf(past[told - 1]);
}

/** A step is sure within one currency, and a guess from one to another. */
function stockAlert(past, sighting) {
  const isNearerThan = (other) => other && NEARNESS[sighting.stock] > NEARNESS[other.stock];
  const sinceStep = past.slice(
    Math.max(
      past.findLastIndex(({ isStep }) => isStep),
      0,
    ),
  );
  const peer = sinceStep.findLast(({ currency }) => currency === sighting.currency);
  if (repeatsStep(past, sighting)) return {};
  if (isNearerThan(peer)) return { step: STOCK_ALERTS[sighting.stock] };
  const isFlap = peer?.stock === sighting.stock && sighting.at - lastStretch(past)[0].at < DAY;
  // Whoever clicks sees the stock for themselves, and needs no guess.
  return { mayBeBack: !isFlap && !sighting.isRecordedClick && isNearerThan(past.at(-1)) };
}

/** The first sighting is the one at Watch, and the second comes moments later. */
export function alertsFor(rule, [first, ...later]) {
  const past = [{ ...first, isKnown: true }];
  const alerts = [];
  for (const seen of later) {
    // A page without a price shows no currency either.
    const sighting = seen.cents === null ? { ...seen, currency: past.at(-1).currency } : seen;
    const earlier = past.filter(({ cents, currency }) => cents !== null && currency === sighting.currency);
    const { step, mayBeBack } = stockAlert(past, sighting);
    const kind = step ?? (canBePaid(sighting) && priceAlert(rule, earlier, sighting));
    const isInDoubt = past.length === 1 && sighting.cents < first.cents;
    if (kind) alerts.push(isInDoubt ? 'maybe-changed' : `${kind} ${sighting.cents} ${sighting.currency}`);
    else if (mayBeBack) alerts.push('maybe-back');
    past.push({ ...sighting, isStep: Boolean(step), isKnown: isInDoubt || Boolean(kind) });
  }
  return alerts;
}

export function historyFor(sightings) {
  const entries = sightings.map(entryOf);
  return entries.filter((entry, index) => entry !== entries[index - 1]);
}
