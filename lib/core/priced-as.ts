import * as z from 'zod';
import type { Reading } from './reading';
import { slugOf } from './same-page';

/** A price that gains one of these roles moves although the shop has changed no price. */
const roleSchema = z.enum(['net', 'member', 'used', 'perUnit', 'instalment', 'addOn']);
/** "/de/", "/en-ie/" or "/ie/en/". */
const REGION_IN_PATH = /^(?:\/[a-z]{2}(?:[-_][a-z]{2})?(?=\/)){1,2}/;
const REGION_PARAMETER = /^_*(?:country|region|market|locale|store|ship_?to)(?:_?(?:code|id))?$/i;

/** Where a price was read, after any redirect, and as what. */
export const pricedAsSchema = z.object({
  region: z.string(),
  slug: z.string(),
  slots: z.array(z.string()),
  role: roleSchema.nullable(),
});
export type PricedAs = z.infer<typeof pricedAsSchema>;

function regionOf({ pathname, searchParams }: URL): string {
  const inQuery = [...searchParams].flatMap(([name, value]) => (REGION_PARAMETER.test(name) ? value : []));
  return [REGION_IN_PATH.exec(pathname.toLowerCase())?.[0], ...inQuery].join(' ');
}

/** Null unless the reading has a sure price. */
export function pricedAsIn({ url, price, sure, slots = [], isCalledUsed }: Reading): PricedAs | null {
  if (!price || !sure) return null;
  const address = new URL(url);
  const role = roleSchema.safeParse(price.role).data ?? (isCalledUsed ? 'used' : null);
  return { region: regionOf(address), slug: slugOf(address), slots, role };
}
