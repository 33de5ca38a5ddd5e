import { lastKnown } from './history';
import { DAY, HOUR } from './time';
import type { Watch } from './watch';

const STALE_AFTER = 3 * DAY;

/** Whether three days have passed without a sure reading, or the watch's own interval where that is longer. */
export function isStale({ summary, createdAt, intervalHours }: Watch, now: number): boolean {
  return now - (lastKnown(summary)?.lastAt ?? createdAt) > Math.max(STALE_AFTER, (intervalHours ?? 0) * HOUR + DAY);
}
