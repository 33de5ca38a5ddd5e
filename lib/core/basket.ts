import * as z from 'zod';
import { moneySchema } from './values';

export const MOST_QUANTITY = 999;
export const LONGEST_BASKET_NAME = 80;
export const quantitySchema = z.int().min(1).max(MOST_QUANTITY);

/** Its products are not listed here: each says which baskets it is in. */
export const basketSchema = z.object({
  id: z.uuid(),
  name: z.string().trim().min(1).max(LONGEST_BASKET_NAME),
  target: moneySchema.nullable(),
  /** The lowest total that the user has been told of since the target was last missed. */
  told: moneySchema.nullable(),
  /** An alert may be owed: a price fell while the total was not fully known, so the next whole total is judged. */
  isOwed: z.boolean(),
});
export type Basket = z.infer<typeof basketSchema>;
