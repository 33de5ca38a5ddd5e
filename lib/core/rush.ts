import { isSoldOut } from './stock';
import { DAY, MINUTE } from './time';
import type { Watch } from './watch';

export const RUSH_INTERVAL = 5 * MINUTE;
export const RUSH_LENGTH = DAY;

/** Whether a sold-out offer is being checked every few minutes. An end over a day away means a clock that was set back. */
export function isRushed(watch: Watch, now: number): boolean {
  const left = (watch.rushUntil ?? 0) - now;
  return isSoldOut(watch) && left > 0 && left <= RUSH_LENGTH + MINUTE;
}
