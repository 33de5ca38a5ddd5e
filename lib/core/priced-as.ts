import { z } from 'zod';
import type { Reading } from './reading';

/** A price that gains or loses one of these roles moves although the shop has changed no price. */
const roleSchema = z.enum(['net', 'member', 'used', 'perUnit']);
/** "/de/", "/en-ie/" or "/ie/en/". */
const REGION_IN_PATH = /^(?:\/[a-z]{2}(?:[-_][a-z]{2})?(?=\/)){1,2}/;

/** For whom and for what a price holds, beyond its currency. */
export const pricedAsSchema = z.object({ region: z.string(), role: roleSchema.nullable() });
export type PricedAs = z.infer<typeof pricedAsSchema>;

/** Null unless the reading has a sure price. */
export function pricedAsIn({ url, price, sure }: Reading): PricedAs | null {
  if (!price || !sure) return null;
  const [region = ''] = REGION_IN_PATH.exec(new URL(url).pathname.toLowerCase()) ?? [];
  return { region, role: roleSchema.safeParse(price.role).data ?? null };
}
