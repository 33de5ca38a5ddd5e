import * as z from 'zod';
import { roleSchema } from './priced-as';

/** Why a price that is clear on its page may not be the watched offer's. */
export const caveatSchema = z.enum([
  ...roleSchema.options,
  'lesserGoods',
  'renamed',
  'redirected',
  'otherCountry',
  'otherAmount',
  'moreChoices',
  'otherVariant',
  'lesserPack',
  'dearerShipping',
  'recoded',
]);
export type Caveat = z.infer<typeof caveatSchema>;
