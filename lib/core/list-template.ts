import * as z from 'zod';

/** Where the records sit on a shop's list pages, learned from a model's answer. */
export const listTemplateSchema = z.object({
  /** Matches each record's first element. */
  selector: z.string().min(1),
  /** How many siblings make a record. */
  span: z.int().min(1),
});
export type ListTemplate = z.infer<typeof listTemplateSchema>;
