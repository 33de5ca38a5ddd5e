import * as z from 'zod';
import { pageKey } from '../offer';
import { intervalSchema } from '../settings';
import { moneySchema, timeSchema, webUrlSchema } from '../values';
import { firstPageOf } from './address';
import { DEFAULT_PAGE_LIMIT, LONGEST_TEXT, MAX_PAGES, MAX_ROWS } from './limits';
import { type ListMark, listMarkSchema } from './mark';
import { type KnownRow, type Level, sightingSchema } from './row';
import { DEFAULT_LIST_RULE, listRuleSchema } from './rule';

export const pageLimitSchema = z.int().min(1).max(MAX_PAGES);

const listOutcomeSchema = z.enum([
  'complete',
  'rechecking',
  'no-list',
  'partial',
  'too-long',
  'needs-visit',
  'blocked',
  'gone',
  'offline',
  'error',
]);
export type ListOutcome = z.infer<typeof listOutcomeSchema>;

/** Why a run read no further: the list ended, the page limit was reached, or the way to more rows led to none. */
const endingSchema = z.enum(['end', 'limit', 'dead-end']);
export type Ending = z.infer<typeof endingSchema>;

const lastRunSchema = z.object({
  at: timeSchema,
  pages: z.int().min(1),
  ending: endingSchema,
  via: z.enum(['fetch', 'tab']),
  withCookies: z.boolean(),
  /** The ids of its rows, as the shop ordered them. */
  order: z.array(z.int()).max(MAX_ROWS),
  /** How many rows no run may have seen yet, because the shop showed others twice in their place. */
  unseen: z.int().min(0).optional(),
  /** When its rows were last found to have changed places. */
  reorderedAt: timeSchema.optional(),
  /** Most of its rows do not seem to belong. */
  hasLostFilter: z.boolean().optional(),
  lowest: moneySchema.nullable(),
  median: moneySchema.nullable(),
});
export type LastRun = z.infer<typeof lastRunSchema>;

/** What a run has found, while it waits for a second one to find it too. */
const firstLookSchema = z.object({
  claims: z.array(z.string()),
  /** It was a second look itself, so the next one ends the check. */
  isExtra: z.boolean().optional(),
});
export type FirstLook = z.infer<typeof firstLookSchema>;

/** What the user had before their eyes. A fetched page that shows otherwise is drawn by scripts. */
export const glimpseSchema = z.object({ rows: z.array(sightingSchema).max(MAX_ROWS), hasNext: z.boolean() });
export type Glimpse = z.infer<typeof glimpseSchema>;

/** What the user may change. */
export const listPreferencesSchema = z.object({
  name: z.string().trim().min(1).max(LONGEST_TEXT),
  pageLimit: pageLimitSchema,
  rule: listRuleSchema,
  /** Null follows the overall setting. */
  intervalHours: intervalSchema.nullable(),
  paused: z.boolean(),
});

export const listWatchSchema = listPreferencesSchema.extend({
  id: z.string(),
  /** Equal for two watches of the same list. */
  key: z.string(),
  /** Its first page. */
  url: webUrlSchema,
  createdAt: timeSchema,
  mark: listMarkSchema,
  /** Kept until the first complete run. */
  glimpse: glimpseSchema.nullable(),
  /** Whether the browser lets us read its site. The worker keeps this in step. */
  allowed: z.boolean(),
  /** Only a confirmed list gets cookies and a tab. An imported one is confirmed by reading as a list, a private one only by a visit. */
  trust: z.enum(['confirmed', 'imported', 'private']),
  lastCheck: z.object({ at: timeSchema, outcome: listOutcomeSchema }).nullable(),
  firstLook: firstLookSchema.optional(),
  /** Failed checks in a row. */
  failures: z.int().min(0),
  /** When the user asked for a check that has not ended yet. */
  requestedAt: timeSchema.nullable(),
  /** The last complete one. */
  lastRun: lastRunSchema.nullable(),
});
export type ListWatch = z.infer<typeof listWatchSchema>;

/** A list watch with all that it has recorded. */
export interface WholeList {
  watch: ListWatch;
  rows: KnownRow[];
  levels: Level[];
}

/** Starts with the first page's key and a space, so that one index finds both a list and all lists of a page. */
export function listKey(url: string, { isMain, title }: Pick<ListMark, 'isMain' | 'title'>): string {
  return `${pageKey(firstPageOf(url))} ${isMain ? '' : `#${title ?? ''}`}`;
}

export function newListWatch(url: string, mark: ListMark, now: number, fields: Partial<ListWatch> = {}): ListWatch {
  return {
    id: crypto.randomUUID(),
    key: listKey(url, mark),
    url: firstPageOf(url),
    createdAt: now,
    name: pageKey(firstPageOf(url)).slice(0, LONGEST_TEXT),
    mark,
    glimpse: null,
    pageLimit: DEFAULT_PAGE_LIMIT,
    rule: DEFAULT_LIST_RULE,
    intervalHours: null,
    paused: false,
    allowed: false,
    trust: 'imported',
    lastCheck: null,
    failures: 0,
    requestedAt: null,
    lastRun: null,
    ...fields,
  };
}
