// Runs backstage.
import type { Secrets } from '@/lib/core/settings';
import { db } from '@/lib/storage/database';
import { secrets } from '@/lib/storage/settings';

export async function setSecrets(change: Partial<Secrets>): Promise<void> {
  await secrets.update(change);
}

/** All that the extension keeps, wherever it keeps it, as one text. */
export async function everythingStored(): Promise<string> {
  const tables = db.tables.map(async (table) => [table.name, await table.toArray()]);
  const areas = (['local', 'sync', 'session'] as const).map(async (area) => [area, await chrome.storage[area].get()]);
  const others = { localStorage: { ...localStorage }, caches: await caches.keys() };
  return JSON.stringify({ ...Object.fromEntries(await Promise.all([...tables, ...areas])), ...others }, null, 1);
}
