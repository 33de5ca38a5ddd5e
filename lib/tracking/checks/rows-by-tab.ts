import { inject } from '@/lib/browser/page-script';
import { MINUTE, SECOND, sleep } from '@/lib/core/time';
import type { ListsApi } from '@/lib/extract/lists/api';
import type { Row } from '@/lib/extract/lists/list';
import { inOwnTab, tabWhen } from './own-tabs';

const FOR_SCRIPTS = 1.5 * SECOND;
const READING_TIMEOUT = 20 * SECOND;
// The rows of one list are checked one after another, and one look at it serves them all.
const SHARED_FOR = 10 * MINUTE;

let last: { url: string; at: number; rows: Row[] } | undefined;

async function readWhenLoaded(tabId: number): Promise<Row[]> {
  await tabWhen(tabId, ({ status }) => status === 'complete');
  await sleep(FOR_SCRIPTS);
  const found = await Promise.race([inject<ListsApi>(tabId, 'lists')('read', null), sleep(READING_TIMEOUT)]);
  return found?.kind === 'lists' ? found.lists.flatMap(({ rows }) => rows) : [];
}

/** A page's rows as the user would see them. None where it cannot be read. `turn` resolves once the site may be asked. */
export async function rowsByTab(url: string, turn: () => Promise<void>): Promise<Row[]> {
  if (last?.url === url && Math.abs(Date.now() - last.at) < SHARED_FOR) return last.rows;
  await turn();
  const rows = (await inOwnTab(url, readWhenLoaded).catch(() => null)) ?? [];
  last = { url, at: Date.now(), rows };
  return rows;
}
