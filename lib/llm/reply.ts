import { jsonrepair } from 'jsonrepair';
import type { ChatCompletion } from 'openai/resources/chat/completions';
import type { ZodType } from 'zod';
import { ModelError } from './problem';

/** A model's JSON, checked against the schema. */
export function parseAnswer<T>(text: string, schema: ZodType<T>): T {
  try {
    // Without an enforced schema, models wrap their JSON in thoughts, prose and code fences.
    const answer = text.split('</think>').at(-1) ?? '';
    return schema.parse(JSON.parse(jsonrepair(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1))));
  } catch {
    throw new ModelError({ kind: 'malformed' });
  }
}

/** The answer in a server's reply. A cut-off one is never repaired: "12" may be half of "127". */
export function parseReply<T>(completion: Partial<ChatCompletion> | undefined, schema: ZodType<T>): T {
  const choice = completion?.choices?.[0];
  if (choice?.message?.refusal || choice?.finish_reason === 'content_filter') throw new ModelError({ kind: 'refusal' });
  if (choice?.finish_reason === 'length') throw new ModelError({ kind: 'cutOff' });
  return parseAnswer(choice?.message?.content ?? '', schema);
}
