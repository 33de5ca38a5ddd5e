import * as z from 'zod';
import type { Money } from './money/money';

export const moneySchema: z.ZodType<Money> = z.object({
  units: z.int(),
  scale: z.int().min(0).max(12),
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/)
    .nullable(),
});

export const webUrlSchema = z.url({ protocol: /^https?$/ });

/** Milliseconds since 1970. */
export const timeSchema = z.int().min(0).max(8.64e15);

export const availabilitySchema = z.enum(['InStock', 'OutOfStock', 'PreOrder', 'BackOrder', 'InStoreOnly']);
export type Availability = z.infer<typeof availabilitySchema>;

export const conditionSchema = z.enum(['new', 'used', 'refurbished', 'damaged']);
export type Condition = z.infer<typeof conditionSchema>;

/** How often a recurring price is paid. */
export const periodSchema = z.enum(['week', 'month', 'year']);
export type Period = z.infer<typeof periodSchema>;

export const sourceSchema = z.enum([
  'pick',
  'json-ld',
  'microdata',
  'rdfa',
  'open-graph',
  'embedded',
  'template',
  'model',
  'visible',
]);
export type Source = z.infer<typeof sourceSchema>;
