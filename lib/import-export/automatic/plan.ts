import { DAY, HOUR, localDay } from '@/lib/core/time';
import type { AutomaticBackups, Copy } from '@/lib/storage/automatic-backups';

export const BACKUP_FOLDER = 'Pricemark backups';
export const COPIES_KEPT = 4;
/** How long the next try waits, by how the last one ended. */
export const WAIT_AFTER = { success: 7 * DAY, failure: DAY, interruption: HOUR };

export function isDue({ isOn, nextAt }: AutomaticBackups, now: number): boolean {
  // Further off than any wait, it was set by a clock that ran ahead.
  return isOn && (nextAt <= now || nextAt > now + WAIT_AFTER.success);
}

/** All but the last copy of each of the last few days, so that pressing "Back up now" pushes out no earlier week. */
export function outdated(copies: Copy[]): Copy[] {
  const lastOfDay = new Map(copies.map((copy) => [localDay(copy.at), copy]));
  const kept = copies.filter((copy) => lastOfDay.get(localDay(copy.at)) === copy).slice(-COPIES_KEPT);
  return copies.filter((copy) => !kept.includes(copy));
}
