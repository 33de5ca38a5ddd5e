import * as z from 'zod';
import { alertTimingSchema } from './alert-timing';
import { csvStyleSchema } from './csv-style';
import { modelChoiceSchema } from './model';

/** Hours between checks. The floor keeps a file from making us a nuisance to a shop. */
export const intervalSchema = z
  .number()
  .min(0.25)
  .max(24 * 365);

/** Settings that a backup may hold. */
export const settingsSchema = z.object({
  intervalHours: intervalSchema,
  paused: z.boolean(),
  ...alertTimingSchema.shape,
  /** Null follows the browser's language. */
  csvStyle: csvStyleSchema.nullable(),
  dailyModelCalls: z.int().min(0),
  customFields: z.array(z.object({ name: z.string().min(1), description: z.string() })),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Keys, and endpoints to which data is sent. No export holds them and no import sets them. */
const secretsSchema = z.object({
  model: modelChoiceSchema.nullable(),
});
export type Secrets = z.infer<typeof secretsSchema>;
