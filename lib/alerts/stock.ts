import type { Alert } from '@/lib/core/alert';
import type { AlertMemory } from '@/lib/core/alert-rule';
import { sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import { DAY } from '@/lib/core/time';
import type { Availability } from '@/lib/core/values';
import type { Watch } from '@/lib/core/watch';
import { lastStockIn, type StockView, stockByViewOf } from './stock-view';

type Judged = Pick<Watch, 'alertMemory' | 'summary'>;

interface StockNews {
  /** A step towards being in stock that is beyond doubt. */
  kind: Alert['kind'] | null;
  mayBeBack: boolean;
  memory: AlertMemory;
}

/** Each step towards being in stock is news. */
const STEPS: Record<Availability, { rank: number; kind: Alert['kind'] | null }> = {
  OutOfStock: { rank: 0, kind: null },
  InStoreOnly: { rank: 1, kind: 'in-shops' },
  PreOrder: { rank: 2, kind: 'pre-order' },
  BackOrder: { rank: 2, kind: 'back-order' },
  InStock: { rank: 3, kind: 'restock' },
};

function isStepUp(from: Availability | null, to: Availability): boolean {
  return !!from && STEPS[to].rank > STEPS[from].rank;
}

/** A notice that goes is no restock by itself. The page may have a buy button that we do not know, or none at all. */
function hasLostNotice({ stock, pageSaysInStock }: AlertMemory, { availability, sure, price }: Observation): boolean {
  return !availability && stock === 'OutOfStock' && !pageSaysInStock && sure && price !== null;
}

/**
 * Whether the user was told of this very step within a day, and only one reading since has shown the page as it was before.
 * That was likely a cache's old copy. If it was not, the last thing that the user heard is true again.
 */
function repeatsToldStep({ alertMemory: { toldStep }, summary: { latest } }: Judged, entry: Observation): boolean {
  if (!toldStep || !latest || latest.firstAt !== latest.lastAt) return false;
  const { at, from, to } = toldStep;
  const wasOldCopy = latest.availability === from.availability && sameMoney(latest.price, from.price);
  return wasOldCopy && entry.availability === to && Math.abs(entry.firstAt - at) < DAY;
}

/** A step towards being in stock is sure only within one view of the page. From one view to another it is a guess. */
export function judgeStock(watch: Judged, entry: Observation, seenIn: StockView): StockNews {
  const { alertMemory: before, summary } = watch;
  const { latest } = summary;
  const isInferred = hasLostNotice(before, entry);
  const now = isInferred ? 'InStock' : entry.availability;
  if (!now) return { kind: null, mayBeBack: false, memory: before };

  const view: StockView = isInferred ? { ...seenIn, form: 'doubtful' } : seenIn;
  const earlier = lastStockIn(before, view);
  const seen = stockByViewOf(view, now, entry.price !== null);
  // A page that cannot be placed in any currency speaks for them all.
  const others = entry.price || view.currency ? before.stockByView : {};
  const memory = {
    ...before,
    stock: entry.availability,
    stockByView: { ...others, ...seen },
    pageSaysInStock: before.pageSaysInStock || entry.availability === 'InStock',
  };
  if (repeatsToldStep(watch, entry)) return { kind: null, mayBeBack: false, memory };
  if (view.form === 'doubtful' || !isStepUp(earlier, now)) {
    const isFlap = earlier === now && latest !== null && entry.firstAt - latest.firstAt < DAY;
    return { kind: null, mayBeBack: !isFlap && isStepUp(before.stock, now), memory };
  }
  const toldStep = { at: entry.firstAt, from: { price: latest?.price ?? null, availability: earlier }, to: now };
  // The other views are forgotten, so that the step is not news again in each of them.
  return { kind: STEPS[now].kind, mayBeBack: false, memory: { ...memory, stockByView: seen, toldStep } };
}

/** A user who has seen for themselves that it is sold out again waits for the next restock, however soon it comes. */
export function afterSeeingStock(watch: Watch, stock: Availability | undefined): Watch {
  return stock === 'OutOfStock' ? { ...watch, alertMemory: { ...watch.alertMemory, toldStep: null } } : watch;
}
