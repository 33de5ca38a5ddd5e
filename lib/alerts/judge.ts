import type { Alert } from '@/lib/core/alert';
import type { AlertMemory, AlertRule, PriceMemory } from '@/lib/core/alert-rule';
import { NO_PRICE_MEMORY } from '@/lib/core/blanks';
import { seriesKey } from '@/lib/core/entries';
import { seriesOf } from '@/lib/core/history';
import { compareAmounts, sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import type { Reading } from '@/lib/core/reading';
import type { Summary } from '@/lib/core/summary';
import type { Watch } from '@/lib/core/watch';
import { judgeGuess, stillShowsLastPrice } from './guesses';
import { judgePrice, startingFrom } from './rules';
import { judgeStock } from './stock';
import { stockViewOf } from './stock-view';

export type News = Pick<Alert, 'kind' | 'price' | 'previous' | 'isLowest' | 'lines'>;
type Judged = Pick<Watch, 'rule' | 'alertMemory' | 'summary' | 'period'>;

/** An entry of the series to compare with. A sale that turns "from 54" into "39, was 54" continues the "from" prices. */
function peerOf({ lastSure }: Summary, entry: Observation): Observation {
  return lastSure?.isRange && entry.listPrice && sameMoney(entry.listPrice, lastSure.price) ? lastSure : entry;
}

function judgeEntry(watch: Judged, entry: Observation): ReturnType<typeof judgePrice> | null {
  const { rule, alertMemory, summary } = watch;
  const { price, isRange, lastAt: at } = entry;
  if (!price || entry.availability === 'OutOfStock') return null;
  // Where the offer has had a price of its own, a "from" price may be another option's.
  if (isRange && seriesOf(summary, { ...entry, isRange: false }).lastSure && rule.kind === 'target') return null;
  const peer = peerOf(summary, entry);
  const { lastSure, lowest, highest } = seriesOf(summary, peer);
  const recurring = watch.period ? { highest } : undefined;
  const before = alertMemory.prices[seriesKey(peer)] ?? NO_PRICE_MEMORY;
  return judgePrice(rule, before, { price, at, previous: lastSure?.price ?? null, lowest, recurring });
}

function remembering(memory: AlertMemory, entry: Observation, priceMemory: PriceMemory): AlertMemory {
  return { ...memory, prices: { ...memory.prices, [seriesKey(entry)]: priceMemory }, saidMaybe: false };
}

/** The memory of a watch whose user has just seen this entry: drops count from here. */
export function countingFrom(memory: AlertMemory, rule: AlertRule, entry: Observation | null): AlertMemory {
  if (!entry?.price || !entry.sure) return memory;
  const start = startingFrom(rule, entry.price);
  // A price that cannot be paid has met no target.
  return remembering(memory, entry, memory.stock === 'OutOfStock' ? { ...start, told: null } : start);
}

/** Whether the page gives the last price by itself, as its price or as its former one. A lost pick then costs nothing. */
function followsOnFrom({ lastSure }: Summary, { sure, price, listPrice }: Observation): boolean {
  return sure && [price, listPrice].some((amount) => amount && sameMoney(amount, lastSure?.price ?? null));
}

/** What a new entry gives to tell, and what to remember of it. `watch` is as it was before the entry. */
export function judge(
  watch: Judged,
  entry: Observation,
  reading: Reading | null,
): { news: News[]; memory: AlertMemory } {
  const before = watch.alertMemory;
  const price = entry.sure ? entry.price : null;
  const stock = judgeStock(watch, entry, stockViewOf(watch.summary, entry, reading));
  const judged = judgeEntry(watch, entry);
  const hit = judged?.hit ?? null;
  const mayHaveChanged = hit && !entry.sure && !stillShowsLastPrice(watch.summary, reading);
  const guess = mayHaveChanged ? judgeGuess(stock.memory, entry) : null;
  const isPickLost = reading?.pick === 'missing' && entry.price !== null;
  const tellsPickLost = isPickLost && !before.saidPickLost && !followsOnFrom(watch.summary, entry);
  const { lowest } = seriesOf(watch.summary, entry);
  const isLowest = price !== null && lowest !== null && compareAmounts(price, lowest) < 0;
  // A target may have been reached while the offer was sold out.
  const previous = price && hit && !sameMoney(hit.previous, price) ? hit.previous : null;

  const news: News[] = [];
  if (stock.kind) news.push({ kind: stock.kind, price, previous, isLowest });
  else if (hit && price) news.push({ ...hit, price, isLowest });
  else if (stock.mayBeBack) news.push({ kind: 'maybe-back', price: null, previous: null });
  else if (hit && guess?.isNews && !tellsPickLost)
    news.push({ kind: 'maybe-changed', price: null, previous: hit.previous });
  if (tellsPickLost) news.push({ kind: 'pick-lost', price, previous: null });

  const memory = {
    ...(guess ?? stock).memory,
    saidLost: false,
    saidPickLost: isPickLost || (before.saidPickLost && reading?.pick !== 'used'),
  };
  if (stock.kind) return { news, memory: countingFrom(memory, watch.rule, entry) };
  return { news, memory: judged && price ? remembering(memory, entry, judged.memory) : memory };
}
