import fc from 'fast-check';
import { summarize } from '@/lib/core/history';
import { money } from '@/lib/core/money/money';
import { newWatch } from '@/lib/core/new-watch';
import { backupFile } from '@/lib/import-export/backup-file';
import { planText } from '@/lib/import-export/import/plan-file';
import { mergeIncoming } from '@/lib/storage/backup';
import { db } from '@/lib/storage/database';
import { listTemplates } from '@/lib/storage/list-templates';
import { settings } from '@/lib/storage/settings';
import { listWatches } from '@/lib/storage/watches';

export const NOW = Date.UTC(2026, 5, 1);

export const plan = (text, name = 'list.csv', choices = {}) => planText(text, name, NOW, choices);
export const watchesIn = async (text, name?, choices?) =>
  (await plan(text, name, choices)).incoming.watches.map(({ watch }) => watch);
export const importText = async (text, name?) => mergeIncoming((await plan(text, name)).incoming, () => {});
export const backupText = async () => (await backupFile(await listWatches(), NOW)).text();

export async function storedData() {
  const names = ['watches', 'observations', 'alerts', 'activity', 'templates'];
  const tables = await Promise.all(names.map(async (name) => [name, await db.table(name).toArray()]));
  return { ...Object.fromEntries(tables), settings: await settings.get(), listTemplates: await listTemplates.get() };
}

export function entry(watchId, firstAt, lastAt, units) {
  const price = money(units, 0, 'EUR');
  return {
    watchId,
    firstAt,
    lastAt,
    price,
    listPrice: null,
    isRange: false,
    availability: null,
    sure: true,
    source: null,
  };
}

export async function store(url, fields = {}, history = []) {
  const watch = newWatch(url, NOW, { summary: summarize(history), ...fields });
  await db.watches.add(watch);
  await db.observations.bulkAdd(history);
  return watch;
}

/** Text rich in what breaks tables: separators, quotes, line breaks and the starts of formulas. */
export const awkwardText = fc.string({
  unit: fc.oneof(fc.constantFrom(...`=+-@＝'" ;,|\t\n<&_`), fc.constantFrom(...'aZ9é日😀')),
  maxLength: 12,
});

export const anyMoney = fc
  .tuple(fc.integer({ min: 1, max: 99_999_999 }), fc.nat(4), fc.constantFrom('EUR', 'USD', 'JPY', 'KWD', null))
  .map((parts) => money(...parts));

export const anyRule = fc.oneof(
  fc.record({ kind: fc.constantFrom('default', 'lowest', 'any') }),
  fc.record({ kind: fc.constant('target'), target: anyMoney }),
  fc.record({ kind: fc.constant('percent'), percent: fc.integer({ min: 1, max: 999 }).map((tenths) => tenths / 10) }),
);
