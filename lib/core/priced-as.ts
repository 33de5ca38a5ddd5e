import * as z from 'zod';
import type { Reading } from './reading';
import { slugOf } from './same-page';
import { moneySchema } from './values';

/** A price that gains one of these roles moves although the shop has changed no price. The most telling come first. */
export const roleSchema = z.enum(['used', 'perUnit', 'instalment', 'member', 'net', 'addOn', 'wayToPay']);
/** "/de/", "/en-ie/" or "/ie/en/". */
const REGION_IN_PATH = /^(?:\/[a-z]{2}(?:[-_][a-z]{2})?(?=\/)){1,2}/;
const REGION_PARAMETER = /^_*(?:country|region|market|locale|store|ship_?to)(?:_?(?:code|id))?$/i;

/** Where a price was read, after any redirect, and as what. */
export const pricedAsSchema = z.object({
  region: z.string(),
  /** The country that the page itself says it is priced for. */
  country: z.string().nullable(),
  /** The `pageKey` of the address that the watch's own now leads to, where the product has kept its code. */
  movedTo: z.string().optional(),
  slug: z.string(),
  slots: z.array(z.string()),
  /** All of them, since a shop that marks every price as before tax must not hide that one is also for members. */
  roles: z.array(roleSchema),
  /** The page gave it without the user's pick, which was not found. */
  lacksPick: z.boolean().optional(),
  /** How many sizes, colours and the like were left to choose from. The price is then the cheapest one's. */
  choices: z.int(),
  /** The size, format and the like that a page without options states in words. */
  variantFacts: z.record(z.string(), z.string()).optional(),
  /** The row that it stood in, on a page without options. */
  rowNames: z.array(z.string()).optional(),
  /** What shipping costs by the page's data, and by the lines under the price. Either may lag behind the other. */
  fee: moneySchema.nullable(),
  shownFees: moneySchema.optional(),
});
export type PricedAs = z.infer<typeof pricedAsSchema>;

export function regionOf({ pathname, searchParams }: URL): string {
  const inQuery = [...searchParams].flatMap(([name, value]) => (REGION_PARAMETER.test(name) ? value : []));
  return [REGION_IN_PATH.exec(pathname.toLowerCase())?.[0], ...inQuery].join(' ');
}

/** Whether an address that named no region has gained a folder such as "/de/", which may be only a language. */
export function gainsOnlyLanguage(before: PricedAs, now: PricedAs): boolean {
  return before.region === '' && /^\/[a-z]{2}$/.test(now.region);
}

/** Null unless the reading has a sure price. */
export function pricedAsIn(reading: Reading): PricedAs | null {
  const { url, price, sure, country = null, slots = [], statedTerms, options, fields } = reading;
  if (!price || !sure) return null;
  const address = new URL(url);
  const open = options.flatMap(({ values }) => (values.some(({ isChosen }) => isChosen) ? [] : values));
  const choices = open.filter(({ isSoldOut }) => !isSoldOut).length;
  return {
    region: regionOf(address),
    country,
    slug: slugOf(address),
    slots,
    roles: roleSchema.options.filter((role) => role === statedTerms || price.roles?.some((own) => own === role)),
    lacksPick: reading.pick === 'missing' || undefined,
    choices,
    // With options, those words are of the value on show, which need not be the watched one.
    variantFacts: options.length === 0 && !reading.isOffShow ? reading.variantFacts : undefined,
    rowNames: options.length === 0 ? reading.row?.names : undefined,
    fee: fields.shipping?.value.fee ?? null,
    shownFees: reading.shownFees,
  };
}
