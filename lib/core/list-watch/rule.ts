import * as z from 'zod';
import { moneySchema } from '../values';
import { LONGEST_TEXT, MAX_RULE_WORDS } from './limits';

export const listEventSchema = z.enum(['new', 'drop', 'change', 'gone']);
export type ListEvent = z.infer<typeof listEventSchema>;

const wordsSchema = z.array(z.string().min(1).max(LONGEST_TEXT)).max(MAX_RULE_WORDS);

/** Which of a list's changes are worth an alert. All of them are recorded either way. */
export const listRuleSchema = z.object({
  events: z.array(listEventSchema).max(listEventSchema.options.length),
  highestPrice: moneySchema.nullable(),
  /** A row's name has every one of these. */
  withWords: wordsSchema,
  /** And none of these. */
  withoutWords: wordsSchema,
});
export type ListRule = z.infer<typeof listRuleSchema>;

export const DEFAULT_LIST_RULE: ListRule = {
  events: ['new', 'drop'],
  highestPrice: null,
  withWords: [],
  withoutWords: [],
};
