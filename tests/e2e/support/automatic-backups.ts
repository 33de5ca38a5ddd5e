import { type AutomaticBackups, automaticBackups } from '@/lib/storage/automatic-backups';

export const { get } = automaticBackups;

/** Returns a native promise, since the browser's automation does not wait for Dexie's. */
export async function update(change: Partial<AutomaticBackups>): Promise<void> {
  await automaticBackups.update(change);
}
