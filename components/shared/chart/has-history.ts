import type { Summary } from '@/lib/core/summary';
import { DAY } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';

export function hasMoved({ recent }: Summary): boolean {
  return recent.length > 1;
}

/** A line is worth drawing once the price has moved, or has held for some days. */
export function hasHistory({ summary, createdAt }: Watch): boolean {
  return hasMoved(summary) || (summary.lastSure !== null && (summary.latest?.lastAt ?? 0) - createdAt >= 3 * DAY);
}
