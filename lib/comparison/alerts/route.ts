import type { News } from '@/lib/alerts/judge';
import type { Alert } from '@/lib/core/alert';
import type { Product } from '@/lib/core/groups';
import type { PendingReading } from '@/lib/core/pending-reading';
import { isSoldOut } from '@/lib/core/stock';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import { pendingReadings, terms } from '@/lib/storage/comparison';
import { productAround } from '@/lib/storage/groups';
import { alertYardstick, measure } from '../compare';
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

function isContinuous({ before, after, hasBreak }: Change): boolean {
  const [was, now] = [before.summary.lastSure, after.summary.lastSure];
  if (hasBreak || now?.isRange) return false;
  return was ? was.price?.currency === now?.price?.currency && !was.isRange : isSoldOut(before);
}

/** An offer that cannot be measured against the others, as for want of a rate, must speak for itself. */
function isSpokenFor(watch: Watch, product: Product, known: Terms, at: number): boolean {
  if (!isJudgedAsOne(product) || hasOwnRule(watch) || !alikeOffers(product).includes(watch)) return false;
  const price = priceOf(watch);
  return !price || measure(watch, price, alertYardstick(product, known, standingPricesAt(at)), known) !== null;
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

/** Raises the news that an offer tells by itself, and leaves the rest to its product and baskets. Part of the ingest. */
export async function routeNews(change: Change): Promise<void> {
  const { after, news, at } = change;
  const product = await productAround(after);
  const isShared = isContinuous(change) && isSpokenFor(after, product, await terms.get(), at);
  // The user may be paying this shop's recurring price, whatever the others ask.
  const told = news.filter(({ kind }) => !isShared || kind === 'rise' || OWN_KINDS.includes(kind));
  for (const item of told) await tell(product, after, item, at);

  if (!isJudgedAsOne(product) && Object.keys(after.product.baskets).length === 0) return;
  await pendingReadings.update(({ all }) => {
    const earlier = all.find(({ watchId }) => watchId === after.id);
    return { all: [...all.filter((other) => other !== earlier), pendingAfter(earlier, change, told)] };
  });
}
