import type { Watch } from '@/lib/core/watch';
import { listBaskets, terms } from '@/lib/storage/comparison';
import { listProducts } from '@/lib/storage/groups';
import { settings } from '@/lib/storage/settings';
import { listWatches } from '@/lib/storage/watches';
import { backupFile } from './backup-file';
import { withComparison } from './comparison-columns';
import type { FormatName } from './formats';
import { historyTable } from './history-table';
import { saveFile, saveTable } from './save';
import type { Table } from './table';
import { watchTable } from './watch-table';

async function chosenWatches(ids?: string[]): Promise<Watch[]> {
  const chosen = new Set(ids);
  return (await listWatches()).filter(({ id }) => !ids || chosen.has(id));
}

export async function listTable(ids?: string[]): Promise<Table> {
  const ownFields = (await settings.get()).customFields.map(({ name }) => name);
  const watches = await chosenWatches(ids);
  const known = { products: await listProducts(), baskets: await listBaskets(), terms: await terms.get() };
  return withComparison(watchTable(watches, ownFields), watches, known);
}

export async function exportList(format: FormatName, ids?: string[]): Promise<void> {
  await saveTable(await listTable(ids), format, 'pricemark list');
}

export async function exportHistory(format: FormatName, ids?: string[]): Promise<void> {
  await saveTable(historyTable(await chosenWatches(ids)), format, 'pricemark history');
}

export async function exportBackup(ids?: string[]): Promise<void> {
  saveFile(await backupFile(await chosenWatches(ids), Date.now(), !ids), 'pricemark backup', 'json');
}
