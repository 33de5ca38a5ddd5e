import * as z from 'zod';
import { isActionUrl, offerUrl } from '../offer';
import { MAX_KNOWN_ROWS } from './limits';
import { knownRowSchema, levelSchema } from './row';
import { listWatchSchema, newListWatch, type WholeList } from './watch';

/** What a backup says of a list watch. The rest is derived, or is trust that only this browser can give. */
export const backedUpListSchema = listWatchSchema
  .pick({
    id: true,
    url: true,
    createdAt: true,
    name: true,
    mark: true,
    pageLimit: true,
    rule: true,
    intervalHours: true,
    paused: true,
    lastRun: true,
  })
  .extend({
    isPrivate: z.boolean(),
    rows: z.array(knownRowSchema.omit({ listId: true })).max(MAX_KNOWN_ROWS),
    levels: z.array(levelSchema.omit({ listId: true })),
  });
export type BackedUpList = z.infer<typeof backedUpListSchema>;

export function packList({ watch, rows, levels }: WholeList): BackedUpList {
  const { id, url, createdAt, name, mark, pageLimit, rule, intervalHours, paused, lastRun, trust } = watch;
  const unowned = <Item extends { listId: string }>({ listId: _listId, ...item }: Item): Omit<Item, 'listId'> => item;
  return {
    ...{ id, url, createdAt, name, mark, pageLimit, rule, intervalHours, paused, lastRun },
    isPrivate: trust === 'private',
    rows: rows.map(unowned),
    levels: levels.map(unowned),
  };
}

/** A link is shown and a picture is requested, so neither may be an address that acts. */
function harmless(url: string | null): string | null {
  return url && !isActionUrl(url) ? offerUrl(url) : null;
}

export function unpackList({ url, mark, isPrivate, rows, levels, ...fields }: BackedUpList): WholeList {
  const watch = newListWatch(url, mark, fields.createdAt, { ...fields, trust: isPrivate ? 'private' : 'imported' });
  const listId = watch.id;
  return {
    watch,
    rows: rows.map((row) => ({
      ...row,
      listId,
      url: harmless(row.url),
      image: harmless(row.image) === row.image ? row.image : null,
    })),
    levels: levels.map((level) => ({ ...level, listId })),
  };
}
