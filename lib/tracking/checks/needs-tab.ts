import { judge } from '@/lib/alerts/judge';
import { observationOf } from '@/lib/core/entries';
import { hasFallen } from '@/lib/core/history';
import type { Watch } from '@/lib/core/watch';
import type { Look } from './look';

/** Whether a fetch shows a drop that would alert, and that a script may yet hide from shoppers. */
export function needsTabToConfirm(watch: Watch, { reading, hasScripts }: Look, now: number): boolean {
  const { id, check, summary, product } = watch;
  const wasSeenByUser = check.state === 'confirming' && check.seenBy === 'user' && check.seen.sure;
  if (!reading || !hasScripts || wasSeenByUser) return false;
  const entry = observationOf(id, reading, now);
  // A product's rule or a basket may alert on a fall that the offer's own rule lets pass.
  const isShared = product.alert !== null || Object.keys(product.baskets).length > 0;
  return hasFallen(summary, entry) && (isShared || judge(watch, entry, reading).news.length > 0);
}
