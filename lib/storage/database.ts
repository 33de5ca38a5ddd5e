import { type Collection, Dexie, type Table } from 'dexie';
import type { Activity } from '@/lib/core/activity';
import type { Alert } from '@/lib/core/alert';
import type { KnownRow, Level } from '@/lib/core/list-watch/row';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import type { Observation } from '@/lib/core/observation';
import type { SeenOffer } from '@/lib/core/seen';
import type { Template } from '@/lib/core/template';
import type { Watch } from '@/lib/core/watch';
import { readOnly } from './read-only';
import { upgradeWatches } from './upgrade';
import { upgradeChannels } from './upgrade-channels';

/** How soon a site may be asked again. */
export interface SitePace {
  site: string;
  /** The end of the pause after the last request. */
  nextAt: number;
  /** The end of a wait that the site asked for. */
  retryAt: number;
  /** When it last answered. */
  notedAt?: number;
  /** Requests in a row that it refused or failed. */
  failures: number;
}

export interface DeletedWatch {
  id: string;
  deletedAt: number;
  watch: Watch;
}

interface Tables {
  watches: Table<Watch, string>;
  observations: Table<Observation, [watchId: string, firstAt: number]>;
  deleted: Table<DeletedWatch, string>;
  /** Apart from `deleted`, so that listing those loads no history. */
  deletedPasts: Table<{ id: string; history: Observation[]; alerts: Alert[] }, string>;
  listWatches: Table<ListWatch, string>;
  listRows: Table<KnownRow, [listId: string, id: number]>;
  listLevels: Table<Level, [listId: string, at: number]>;
  alerts: Table<Alert, string>;
  seen: Table<SeenOffer, string>;
  activity: Table<Activity, string>;
  templates: Table<Template, string>;
  sites: Table<SitePace, string>;
  /** Single values by name, such as the settings. */
  values: Table<unknown, string>;
}

// The cache would deep-copy every result of a live query, which costs as much as reading it again.
export const db = new Dexie('pricemark', { cache: 'disabled' }) as Dexie & Tables;
if (/^\/(?:popup|dashboard|table)\.html$/.test(globalThis.location?.pathname)) db.use(readOnly);

db.version(1).stores({
  watches: 'id, &offerKey, *groupKeys, shop, createdAt, requestedAt',
  observations: '[watchId+firstAt]',
  alerts: 'id, at, watchId',
  activity: 'id, at',
  templates: 'id, shop',
  sites: 'site',
  values: '',
});

db.version(2)
  .stores({
    watches: 'id, &offerKey, *groupKeys, shop, createdAt, requestedAt, pricedAs.movedTo',
    deleted: 'id, deletedAt',
    deletedPasts: 'id',
    seen: 'offerKey, lastAt',
    listWatches: 'id, &key',
    listRows: '[listId+id]',
    listLevels: '[listId+at]',
  })
  .upgrade(async (transaction) => {
    await upgradeWatches(transaction);
    await upgradeChannels(transaction);
  });

/** Runs store calls as one transaction: all of them last, or none. `work` may await nothing but the store. */
export async function atomically<T>(work: () => Promise<T>): Promise<T> {
  return db.transaction('rw', db.tables, work);
}

export function entriesOf(watchId: string): Collection<Observation, [string, number]> {
  return db.observations.where('[watchId+firstAt]').between([watchId, 0], [watchId, Number.POSITIVE_INFINITY]);
}

export function clearDatabase(): Promise<void> {
  return atomically(async () => {
    await Promise.all(db.tables.map((table) => table.clear()));
  });
}
