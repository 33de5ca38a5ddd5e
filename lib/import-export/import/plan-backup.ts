import * as z from 'zod';
import { activitySchema } from '@/lib/core/activity';
import { type Alert, alertSchema } from '@/lib/core/alert';
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  backedUpWatchSchema,
  type Incoming,
  packedEntrySchema,
  unpackEntry,
} from '@/lib/core/backup';
import { restoredCheck } from '@/lib/core/check-access';
import { comparisonBackupSchema } from '@/lib/core/comparison-backup';
import { fromVersion1 } from '@/lib/core/from-version-1';
import { summarize } from '@/lib/core/history';
import { listTemplateSchema } from '@/lib/core/list-template';
import { backedUpListSchema, unpackList } from '@/lib/core/list-watch/backup';
import type { WholeList } from '@/lib/core/list-watch/watch';
import { newWatch } from '@/lib/core/new-watch';
import { isActionUrl, offerUrl } from '@/lib/core/offer';
import { settingsSchema } from '@/lib/core/settings';
import { templateSchema } from '@/lib/core/template';
import { version1Schema } from '@/lib/core/version-1';
import { type Problem, Refused } from '../problem';
import { watchableUrl } from './address';
import { type Plan, type Skipped, skippedFor } from './plan';

const itemsSchema = z.array(z.unknown());
const headSchema = z.object({ format: z.literal(BACKUP_FORMAT) });
const versionSchema = z.object({ version: z.int().min(1) });
const bodySchema = z.object({
  settings: z.unknown(),
  comparison: z.unknown().optional(),
  templates: itemsSchema,
  listTemplates: itemsSchema,
  alerts: itemsSchema,
  activity: itemsSchema,
  watches: itemsSchema,
  listWatches: itemsSchema.default([]),
});
const watchItemSchema = backedUpWatchSchema.extend({ history: itemsSchema });
const version1ItemSchema = watchItemSchema.omit({ alertMemory: true });
const alertItemSchema = alertSchema.omit({ notified: true, deliveries: true });
const listItemSchema = listTemplateSchema.extend({ shop: z.string() });
const labelSchema = z.object({ url: z.string(), shop: z.string() }).partial();

/** More damaged items than this, and the file is not worth restoring in part. */
const MAX_SKIPPED = 1000;

function checked<T>(schema: z.ZodType<T>, value: unknown, refusal: Problem[0]): T {
  const { data, error } = schema.safeParse(value);
  if (error) throw new Refused(refusal, error.issues[0]?.path.join('.') || '?');
  return data;
}

function restoredWatch(
  item: unknown,
  version: number,
  now: number,
  skip: (error: Refused) => void,
): Incoming['watches'][number] {
  const schema = version === 1 ? version1ItemSchema : watchItemSchema;
  const { url, image, check, history: packed, ...fields } = checked(schema, item, 'skipDamagedWatch');
  const history = packed.flatMap((entry) => {
    const { data } = packedEntrySchema.safeParse(entry);
    return data ? [unpackEntry(data, fields.id)] : [];
  });
  const upgraded = version === 1 && fromVersion1(checked(version1Schema, item, 'skipDamagedWatch'), summarize(history));
  const isHarmless = image && offerUrl(image) === image && !isActionUrl(image);
  const trust = { image: isHarmless ? image : null, check: restoredCheck(check) };
  const watch = newWatch(watchableUrl(url), now, { ...fields, ...upgraded, ...trust });
  if (history.length < packed.length) skip(new Refused('skipDamagedEntries', packed.length - history.length));
  return { watch, history };
}

function restoredList(item: unknown): WholeList {
  const list = checked(backedUpListSchema, item, 'skipDamagedList');
  return unpackList({ ...list, url: watchableUrl(list.url) });
}

/** An alert from a file is history: it is neither shown again nor sent anywhere, and its picture is not requested. */
function restoredAlert(item: unknown): Alert {
  const alert = checked(alertItemSchema, item, 'skipDamagedAlert');
  return { ...alert, url: alert.url && watchableUrl(alert.url), image: null, notified: true, deliveries: [] };
}

export function isBackup(json: unknown): boolean {
  return headSchema.safeParse(json).success;
}

/** Checks all of a backup. One damaged item is reported, and does not cost the user the others. */
export function planBackup(json: unknown, now: number): Plan {
  const { version } = checked(versionSchema, json, 'importDamaged');
  if (version > BACKUP_VERSION) throw new Refused('importNewer', version, BACKUP_VERSION);
  const body = checked(bodySchema, json, 'importDamaged');

  const skipped: Skipped[] = [];
  const restore = <T>(items: unknown[], read: (item: unknown, skip: (error: unknown) => void) => T): T[] =>
    items.flatMap((item, index) => {
      const skip = (error: unknown): void => {
        const label = labelSchema.safeParse(item).data;
        skipped.push(skippedFor(error, index + 1, label?.url ?? label?.shop ?? ''));
        if (skipped.length > MAX_SKIPPED) throw new Refused('importMostlyDamaged', MAX_SKIPPED);
      };
      try {
        return [read(item, skip)];
      } catch (error) {
        skip(error);
        return [];
      }
    });

  const incoming = {
    settings: restore([body.settings], (item) => checked(settingsSchema.partial(), item, 'skipDamagedSettings'))[0],
    comparison: restore(body.comparison ? [body.comparison] : [], (item) =>
      checked(comparisonBackupSchema, item, 'skipDamagedSettings'),
    )[0],
    watches: restore(body.watches, (item, skip) => restoredWatch(item, version, now, skip)),
    listWatches: restore(body.listWatches, restoredList),
    alerts: restore(body.alerts, restoredAlert),
    templates: restore(body.templates, (item) => checked(templateSchema, item, 'skipDamagedTemplate')),
    listTemplates: restore(body.listTemplates, (item) => checked(listItemSchema, item, 'skipDamagedTemplate')),
    activity: restore(body.activity, (item) => checked(activitySchema, item, 'skipDamagedActivity')),
  };
  return { kind: 'backup', incoming, skipped };
}
