import * as z from 'zod';
import type { Complete } from './connection';
import { type OutlineLine, splitOutline } from './outline/text';
import { ModelError } from './problem';
import { messagesFor, type WantedField } from './prompt';

/** The line that the model chose for each field, by the field's name. */
export type Answer = Record<string, OutlineLine>;

// Ollama's default context is 4,096 tokens, and it cuts a longer prompt short without a word.
const PART_TOKENS = 2400;
const MOST_PARTS = 4;
const MOST_HALVINGS = 2;

export function partsOf(outline: OutlineLine[]): OutlineLine[][] {
  return splitOutline(outline, PART_TOKENS).slice(0, MOST_PARTS);
}

async function askPart(complete: Complete, lines: OutlineLine[], fields: WantedField[]): Promise<Answer> {
  const known = z.coerce
    .number()
    .int()
    .min(lines[0]?.id ?? 0)
    .max(lines.at(-1)?.id ?? 0);
  // One unknown id costs its field, not the whole reply.
  const schema = z.object(Object.fromEntries(fields.map(({ key }) => [key, known.nullable().catch(null)])));
  const reply = await complete(messagesFor(lines, fields), schema);
  return Object.fromEntries(
    fields.flatMap(({ name, key }) => lines.filter(({ id }) => id === reply[key]).map((line) => [name, line])),
  );
}

async function askParts(
  complete: Complete,
  parts: OutlineLine[][],
  fields: WantedField[],
  halvings: number,
): Promise<Answer> {
  let answer: Answer = {};
  for (const part of parts) {
    // A product comes before what is suggested beside it, so the earliest answer for a field stands.
    const open = fields.filter(({ name }) => !Object.hasOwn(answer, name));
    if (open.length === 0) break;
    const found = await askPart(complete, part, open).catch((error) => {
      const isTooLong = error instanceof ModelError && error.problem.kind === 'context';
      if (!isTooLong || halvings === MOST_HALVINGS || part.length < 2) throw error;
      const middle = part.length >> 1;
      return askParts(complete, [part.slice(0, middle), part.slice(middle)], open, halvings + 1);
    });
    answer = { ...answer, ...found };
  }
  return answer;
}

/** Asks which lines show the fields. A long outline is asked about in parts, and the answers are merged. */
export function askAbout(complete: Complete, outline: OutlineLine[], fields: WantedField[]): Promise<Answer> {
  return askParts(complete, partsOf(outline), fields, 0);
}
