import type { News } from '@/lib/alerts/judge';
import type { Alert } from '@/lib/core/alert';
import type { AlertMemory } from '@/lib/core/alert-rule';
import type { Product } from '@/lib/core/groups';
import { compareAmounts } from '@/lib/core/money/money';
import type { PendingReading } from '@/lib/core/pending-reading';
import { isSoldOut } from '@/lib/core/stock';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import { pendingReadings, terms } from '@/lib/storage/comparison';
import { productAround } from '@/lib/storage/groups';
import { alertYardstick, measure, standingsOf } from '../compare';
import { priceOf, standingPricesAt } from '../prices';
import { alikeOffers, hasOwnRule, isJudgedAsOne } from '../product';
import { tell } from './tell';

const STOCK_KINDS: Alert['kind'][] = ['restock', 'pre-order', 'back-order', 'in-shops'];
/** What only the offer can say, since it is about how the offer is read. */
const OWN_KINDS: Alert['kind'][] = ['maybe-changed', 'maybe-back', 'pick-lost'];

interface Change {
  before: Watch;
  after: Watch;
  news: News[];
  /** The price is no move from the last, as after a correction. */
  hasBreak: boolean;
  at: number;
}

type Place =
  /** It speaks for itself, as it must if it cannot be measured against the others for want of a rate. */
  | 'alone'
  /** Another shop would have the best price even if its last reading were right. */
  | 'undercut'
  | 'in-the-running';

function isContinuous({ before, after, hasBreak }: Change): boolean {
  const [was, now] = [before.summary.lastSure, after.summary.lastSure];
  if (hasBreak || now?.isRange) return false;
  return was ? was.price?.currency === now?.price?.currency && !was.isRange : isSoldOut(before);
}

/** Where an offer stands among its product's others, by the yardstick of the product's alert. */
function placeAmong(product: Product, watch: Watch, known: Terms, at: number): Place {
  if (!isJudgedAsOne(product) || hasOwnRule(watch) || !alikeOffers(product).includes(watch)) return 'alone';
  const prices = standingPricesAt(at);
  const yardstick = alertYardstick(product, known, prices);
  const price = priceOf(watch);
  if (price && !measure(watch, price, yardstick, known)) return 'alone';
  const rival = standingsOf(product, yardstick, known, prices).find((other) => other.watch.id !== watch.id);
  const lastRead = watch.summary.latest?.price;
  const own = lastRead && measure(watch, lastRead, yardstick, known);
  return rival && own && compareAmounts(rival.amount, own.amount) <= 0 ? 'undercut' : 'in-the-running';
}

function pendingAfter(earlier: PendingReading | undefined, change: Change, told: News[]): PendingReading {
  const start = isContinuous(change) ? change.before : change.after;
  const kept = isContinuous(change) ? earlier : undefined;
  const stockNews = change.news.find((item) => STOCK_KINDS.includes(item.kind) && !told.includes(item))?.kind;
  const hasMoved = change.before.summary.latest?.firstAt !== change.after.summary.latest?.firstAt;
  return {
    watchId: start.id,
    was: isSoldOut(start) ? null : priceOf(start),
    pack: start.pack.read?.label ? start.pack.read : null,
    lowest: start.summary.lowest,
    ...kept,
    stockNews: stockNews ?? kept?.stockNews ?? null,
    wasTold: told.some(({ kind }) => !OWN_KINDS.includes(kind)) || (!hasMoved && kept?.wasTold === true),
  };
}

/** An offer does not repeat its guesses. One that it has kept to itself is still to say the next time. */
function withoutGuess({ before, after }: Change): AlertMemory {
  const { saidMaybe, guesses } = before.alertMemory;
  return { ...after.alertMemory, saidMaybe: saidMaybe && after.alertMemory.saidMaybe, guesses };
}

/**
 * Raises the news that an offer tells by itself, and leaves the rest to its product and baskets. Part of the ingest.
 * Returns the watch to store.
 */
export async function routeNews(change: Change): Promise<Watch> {
  const { after, at } = change;
  const [product, known] = [await productAround(after), await terms.get()];
  const place = placeAmong(product, after, known, at);
  const isShared = isContinuous(change) && place !== 'alone';
  // What would be no news if it were sure is none as a guess.
  const idleGuess = change.news.find(({ kind }) => kind === 'maybe-changed' && place === 'undercut');
  const news = change.news.filter((item) => item !== idleGuess);
  // The user may be paying this shop's recurring price, whatever the others ask.
  const told = news.filter(({ kind }) => !isShared || kind === 'rise' || OWN_KINDS.includes(kind));
  for (const item of told) await tell(product, after, item, at);

  if (isJudgedAsOne(product) || Object.keys(after.product.baskets).length > 0) {
    await pendingReadings.update(({ all }) => {
      const earlier = all.find(({ watchId }) => watchId === after.id);
      return { all: [...all.filter((other) => other !== earlier), pendingAfter(earlier, change, told)] };
    });
  }
  return idleGuess ? { ...after, alertMemory: withoutGuess(change) } : after;
}
