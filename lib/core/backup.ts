import * as z from 'zod';
import type { Activity } from './activity';
import type { Alert } from './alert';
import type { ComparisonBackup } from './comparison-backup';
import type { ListTemplate } from './list-template';
import type { WholeList } from './list-watch/watch';
import { type Money, money } from './money/money';
import { type Observation, observationSchema } from './observation';
import type { Settings } from './settings';
import type { Template } from './template';
import { timeSchema } from './values';
import { type Watch, watchSchema } from './watch';

export const BACKUP_FORMAT = 'pricemark-backup';
export const BACKUP_VERSION = 2;
/** Both ways: a larger backup is neither written nor read. */
export const MAX_BACKUP_MEGABYTES = 250;

/**
 * What a backup says of a watch. The rest is derived, or holds only in this browser.
 * A missing field takes a new watch's value, so that adding one here leaves older backups valid.
 */
export const backedUpWatchSchema = watchSchema
  .omit({
    offerKey: true,
    groupKeys: true,
    shop: true,
    summary: true,
    allowed: true,
    requestedAt: true,
    rushUntil: true,
    freshAsOf: true,
    listed: true,
  })
  .partial()
  .required({ id: true, url: true });

const amountSchema = z
  .tuple([
    z.int(),
    z.int().min(0).max(12),
    z
      .string()
      .regex(/^[A-Z]{3}$/)
      .nullable(),
  ])
  .nullable();
const { isRange, availability, sure, source, isBeforeWatch } = observationSchema.shape;

/** A history entry as a list, which is a third of an object's size. */
export const packedEntrySchema = z
  .tuple([timeSchema, timeSchema, amountSchema, amountSchema, isRange, availability, sure, source, isBeforeWatch])
  .refine(([firstAt, lastAt]) => firstAt <= lastAt);
type PackedEntry = z.infer<typeof packedEntrySchema>;

export function packEntry(entry: Observation): PackedEntry {
  const pack = (amount: Money | null): PackedEntry[2] => amount && [amount.units, amount.scale, amount.currency];
  const { firstAt, lastAt, price, listPrice, isRange, availability, sure, source, isBeforeWatch } = entry;
  const packed = [firstAt, lastAt, pack(price), pack(listPrice), isRange, availability, sure, source] as const;
  return isBeforeWatch ? [...packed, isBeforeWatch] : [...packed];
}

export function unpackEntry(packed: PackedEntry, watchId: string): Observation {
  const unpack = (amount: PackedEntry[2]): Money | null => amount && money(...amount);
  const [firstAt, lastAt, price, listPrice, isRange, availability, sure, source, isBeforeWatch] = packed;
  return {
    watchId,
    firstAt,
    lastAt,
    price: unpack(price),
    listPrice: unpack(listPrice),
    isRange,
    availability,
    sure,
    source,
    ...(isBeforeWatch && { isBeforeWatch }),
  };
}

/** All that a backup holds beside watches and their history. */
export interface Surroundings {
  settings: Partial<Settings>;
  comparison: ComparisonBackup;
  templates: Template[];
  listTemplates: (ListTemplate & { shop: string })[];
  alerts: Alert[];
  activity: Activity[];
}

/** What an import brings, once it has been checked. */
export interface Incoming extends Partial<Surroundings> {
  watches: { watch: Watch; history: Observation[] }[];
  listWatches?: WholeList[];
}
