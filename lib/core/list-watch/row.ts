import * as z from 'zod';
import { priceMemorySchema } from '../alert-rule';
import type { Money } from '../money/money';
import { moneySchema, periodSchema, timeSchema, webUrlSchema } from '../values';
import { LONGEST_DETAIL, LONGEST_TEXT, MOST_DETAILS } from './limits';

const textSchema = z.string().max(LONGEST_TEXT).nullable();
const roleSchema = z.enum(['net', 'used', 'conditional']);

/** What a page shows of a row. */
export const sightingSchema = z.object({
  /** The shop's own id for it. */
  code: textSchema,
  name: textSchema,
  url: webUrlSchema.nullable(),
  image: webUrlSchema.nullable(),
  price: moneySchema.nullable(),
  /** The former price beside it. */
  listPrice: moneySchema.optional(),
  isRange: z.boolean(),
  /** What the row says of its price, where that is not the usual kind. */
  role: roleSchema.optional(),
  /** What its price is for, such as "pair" or "m2", where that is not one piece. */
  unit: z.string().max(LONGEST_TEXT).optional(),
  /** How often its price is paid. */
  period: periodSchema.optional(),
  /** The price per measure beside it, such as €24.90 for "kg". */
  rate: z.object({ price: moneySchema, measure: z.string().max(LONGEST_TEXT) }).optional(),
  /** What it says is added to its price, as in "+ £2.50 booking fee". */
  fee: moneySchema.optional(),
  /** Its other lines, less those that come and go, such as its stock. */
  details: z.array(z.string().max(LONGEST_DETAIL)).max(MOST_DETAILS).optional(),
  /** It shows a lower offer too, such as a bid. */
  hasLowerPrice: z.boolean().optional(),
  /** It is built and priced unlike the rows around it, so it may be a banner. */
  isOdd: z.boolean().optional(),
  isSoldOut: z.boolean(),
});
export type Sighting = z.infer<typeof sightingSchema>;

/** Why a row's price cannot be compared with its last. */
const mismatchSchema = z.enum([
  ...roleSchema.options,
  'noEarlierPrice',
  'currency',
  'otherView',
  'shifted',
  'gross',
  'range',
  'unit',
  'variant',
  'pack',
  'details',
  'fee',
  'placeholder',
  'leftOver',
]);
export type Mismatch = z.infer<typeof mismatchSchema>;

const rowEventSchema = z.object({
  at: timeSchema,
  /** "first" is a row that was there before we looked. "repriced" is a price that cannot be compared with the last. */
  kind: z.enum(['first', 'new', 'back', 'drop', 'rise', 'repriced', 'gone']),
  price: moneySchema.nullable(),
  mismatch: mismatchSchema.optional(),
});
export type RowEvent = z.infer<typeof rowEventSchema>;

/** A row that a watched list has or had. It keeps its last price while the page shows none. */
export const knownRowSchema = sightingSchema.extend({
  listId: z.string(),
  /** Counts up within its list. */
  id: z.int().min(0),
  /** A "missing" row was absent from the last run, and is not yet gone. One "beyond" has slipped past the page limit. */
  state: z.enum(['listed', 'missing', 'gone', 'beyond']),
  /** It shows no price now. */
  lacksPrice: z.boolean().optional(),
  /** It turned up sold out, and is new to a buyer once it is in stock. */
  isAwaited: z.boolean().optional(),
  /** It came in while the shop had lost the list's filters. Its changes are no news. */
  isStray: z.boolean().optional(),
  /** Its last price that could not be compared was a used one's or on a condition, and else for the same thing. */
  showsOtherOffer: z.boolean().optional(),
  /** What the rule for drops remembers. Null until its price has moved. */
  memory: priceMemorySchema.nullable(),
  /** Oldest first. */
  history: z.array(rowEventSchema).min(1),
});
export type KnownRow = z.infer<typeof knownRowSchema>;

export interface RowChange extends RowEvent {
  row: KnownRow;
  previous: Money | null;
}

/** A row's history, each event beside the price before it. */
export function changesOf(row: KnownRow): RowChange[] {
  return row.history.map((event, index) => {
    const isMove = event.kind !== 'gone';
    return { ...event, row, previous: (isMove && row.history[index - 1]?.price) || null };
  });
}

/** What has happened in a list since its baseline, newest first. */
export function changesIn(rows: KnownRow[]): RowChange[] {
  return rows
    .flatMap(changesOf)
    .filter(({ kind }) => kind !== 'first')
    .sort((a, b) => b.at - a.at);
}

/** The prices of a list as a whole, from `at` until its next level. */
export const levelSchema = z.object({
  listId: z.string(),
  at: timeSchema,
  lowest: moneySchema.nullable(),
  median: moneySchema.nullable(),
});
export type Level = z.infer<typeof levelSchema>;
