import type { Alert } from '@/lib/core/alert';
import type { AlertMemory, StockView } from '@/lib/core/alert-rule';
import { inEveryView } from '@/lib/core/blanks';
import type { Observation } from '@/lib/core/observation';
import { DAY } from '@/lib/core/time';
import type { Availability } from '@/lib/core/values';
import type { Watch } from '@/lib/core/watch';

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

function isStepUp(from: Availability | null | undefined, to: Availability): boolean {
  return !!from && STEPS[to].rank > STEPS[from].rank;
}

/** A notice that goes is no restock by itself. The page may have a buy button that we do not know, or none at all. */
function hasLostNotice({ stock, pageSaysInStock }: AlertMemory, { availability, sure, price }: Observation): boolean {
  return !availability && stock === 'OutOfStock' && !pageSaysInStock && sure && price !== null;
}

/** Two views of a page may disagree for good, so a step is sure only within one. From one to another it is a guess. */
export function judgeStock(
  { alertMemory: before, summary: { latest } }: Pick<Watch, 'alertMemory' | 'summary'>,
  entry: Observation,
  seenIn: StockView,
): StockNews {
  const [now, view] = hasLostNotice(before, entry) ? (['InStock', 'doubtful'] as const) : [entry.availability, seenIn];
  if (!now) return { kind: null, mayBeBack: false, memory: before };
  const earlier = before.stockByView[view];
  const kind = view !== 'doubtful' && isStepUp(earlier, now) ? STEPS[now].kind : null;
  const isFlap = earlier === now && latest !== null && entry.firstAt - latest.firstAt < DAY;
  // What a step has outdated must not be news again in another view. With no price, no view has anything to sell.
  const others = kind ? {} : { ...before.stockByView, ...(!entry.price && inEveryView(now)) };
  return {
    kind,
    mayBeBack: !kind && !isFlap && isStepUp(before.stock, now),
    memory: {
      ...before,
      stock: entry.availability,
      stockByView: { ...others, [view]: now },
      pageSaysInStock: before.pageSaysInStock || entry.availability === 'InStock',
    },
  };
}
