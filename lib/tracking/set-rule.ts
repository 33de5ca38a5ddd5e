import { countingFrom } from '@/lib/alerts/judge';
import { meetsTarget } from '@/lib/alerts/rules';
import type { AlertRule } from '@/lib/core/alert-rule';
import { isSoldOut } from '@/lib/core/stock';
import { updateWatches } from '@/lib/storage/watches';

/** Returns whether a target is met already. That is for the caller to say: no alert comes of it. */
export async function setRule(ids: string[], rule: AlertRule): Promise<boolean> {
  const watches = await updateWatches(ids, ({ alertMemory, summary }) => ({
    rule,
    alertMemory: countingFrom({ ...alertMemory, prices: {} }, rule, summary.lastSure),
  }));
  return watches.some((watch) => !isSoldOut(watch) && meetsTarget(rule, watch.summary.lastSure?.price ?? null));
}
