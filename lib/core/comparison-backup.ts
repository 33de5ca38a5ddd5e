import * as z from 'zod';
import { basketSchema } from './basket';
import { termsSchema } from './terms';

/** A backup's baskets, shipping and rates. What is about one product is in its watches. */
export const comparisonBackupSchema = z.object({ terms: termsSchema, baskets: z.array(basketSchema) });
export type ComparisonBackup = z.infer<typeof comparisonBackupSchema>;
