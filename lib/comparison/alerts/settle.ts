import { raiseAlert } from '@/lib/alerts/raise';
import type { Product } from '@/lib/core/groups';
import { MINUTE, SECOND } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import { baskets, listBaskets, pendingReadings, terms } from '@/lib/storage/comparison';
import { atomically } from '@/lib/storage/database';
import { idsOf, listProducts, productsWith, updateProductState } from '@/lib/storage/groups';
import { settings } from '@/lib/storage/settings';
import { updateWatches } from '@/lib/storage/watches';
import { leftToBuy, linesOf } from '../basket/lines';
import { alikeOffers, isJudgedAsOne, purchaseOf, quantityIn } from '../product';
import { judgeBasket } from './judge-basket';
import { judgeProduct, type Pending, type ProductNews } from './judge-product';
import { tell } from './tell';
import { basketAlert, productAlert } from './wording';

/** How long news may wait for the other shops' checks. */
const LONGEST_HOLD = 5 * MINUTE;
const JUST_CHECKED = 10 * SECOND;

export interface Settled {
  /** Alerts were raised, or checks were asked for. */
  hasWork: boolean;
  /** Until when the news is held at the latest. */
  heldUntil: number | null;
}

const isBeingChecked = ({ requestedAt, check }: Watch): boolean => requestedAt !== null || check.state === 'confirming';

function isBehind({ allowed, paused, check, choice, lastCheck }: Watch, since: number): boolean {
  return (
    allowed &&
    !paused &&
    check.state !== 'blocked' &&
    choice !== 'unknown' &&
    (lastCheck?.at ?? 0) < since - JUST_CHECKED
  );
}

/** An offer does not repeat a restock. One that its product has not told is still to say the next time. */
async function forgetUntoldRestocks(product: Product, pending: Pending, news: ProductNews | null): Promise<void> {
  const untold = product.filter(({ id }) => pending.get(id)?.stockNews && id !== news?.watch.id);
  await updateWatches(idsOf(untold), ({ alertMemory }) => ({ alertMemory: { ...alertMemory, toldStep: null } }));
}

async function judgeAll(now: number) {
  const [{ all, hold }, known] = [await pendingReadings.get(), await terms.get()];
  const pending = new Map(all.map((reading) => [reading.watchId, reading]));
  const read = (await productsWith([...pending.keys()])).filter((product) => !purchaseOf(product));
  const touched = (await listBaskets()).filter(
    ({ id, target }) => target && read.some((product) => quantityIn(id, product)),
  );
  const everything = touched.length > 0 ? await listProducts() : [];
  return {
    pending,
    hold: hold ?? { since: now, askedIds: [] },
    products: read.filter(isJudgedAsOne).map((product) => ({ product, ...judgeProduct(product, pending, known, now) })),
    totals: touched.map((basket) => {
      const lines = leftToBuy(linesOf(basket.id, everything));
      return { lines, ...judgeBasket(basket, lines, pending, known, now) };
    }),
  };
}

/**
 * Judges products and baskets on the pending readings. Shops often cut a price together, so news first waits for
 * checks of the product's other offers: one cut then makes one alert, which names the shop that is really the cheapest.
 */
export async function settleReadings(now: number): Promise<Settled> {
  if ((await pendingReadings.get()).all.length === 0) return { hasWork: false, heldUntil: null };
  return atomically(async () => {
    const { pending, hold, products, totals } = await judgeAll(now);
    const { since, askedIds } = hold;
    const rivals = products.flatMap(({ product, news }) => (news ? alikeOffers(product) : []));
    const inBaskets = totals.flatMap(({ lines, news }) => (news ? lines.flatMap(({ product }) => product) : []));
    const isPaused = (await settings.get()).paused;
    const behind = idsOf(rivals.filter((watch) => !isPaused && isBehind(watch, since) && !askedIds.includes(watch.id)));
    const mayHold = since <= now && now < since + LONGEST_HOLD;
    if (mayHold && (behind.length > 0 || [...rivals, ...inBaskets].some(isBeingChecked))) {
      await updateWatches(behind, ({ requestedAt }) => ({ requestedAt: requestedAt ?? now }));
      await pendingReadings.update({ hold: { since, askedIds: [...askedIds, ...behind] } });
      return { hasWork: behind.length > 0, heldUntil: since + LONGEST_HOLD };
    }

    for (const { product, news, memory } of products) {
      await updateProductState([product[0]], () => ({ memory }));
      if (news) await tell(product, news.watch, productAlert(product, news, pending), now);
      await forgetUntoldRestocks(product, pending, news);
    }
    for (const { basket, news } of totals) {
      await baskets.update(({ all }) => ({ all: all.map((other) => (other.id === basket.id ? basket : other)) }));
      if (news) await raiseAlert(basketAlert(basket, news, now));
    }
    await pendingReadings.update({ all: [], hold: null });
    return { hasWork: rivals.length + inBaskets.length > 0, heldUntil: null };
  });
}
