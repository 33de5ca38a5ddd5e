import { APIConnectionError, APIConnectionTimeoutError, APIError, APIUserAbortError } from 'openai';
import * as z from 'zod';
import type { ModelProblem } from '@/lib/core/model';

const CONTEXT_EXCEEDED = /context[_ ](length|size|window)|too many tokens|(prompt|input) is too long/i;
// Gemini answers a wrong key with a 400, and Anthropic an empty account.
const WRONG_KEY = /api.key.(not valid|invalid|expired)|(invalid|incorrect|valid) api.key/i;
const NO_CREDIT = /insufficient_quota|credit balance/i;
const DETAIL_LENGTH = 300;
const DEEPEST_WRAPPING = 6;

const failureSchema = z.looseObject({ code: z.unknown().optional() });
const failedReplySchema = z.union([
  z.object({ error: failureSchema }).transform(({ error }) => error),
  z.object({ choices: z.tuple([z.object({ error: failureSchema })]) }).transform(({ choices }) => choices[0].error),
]);

/** OpenRouter has sent its 200 by the time that the model fails, so the error comes as the reply. */
export function errorInside(reply: unknown): APIError | null {
  const { data } = failedReplySchema.safeParse(reply);
  return data ? new APIError(Number(data.code) || 502, data, undefined, undefined) : null;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The innermost message. Gemini wraps its error in a list, and OpenRouter passes a provider's on as JSON text. */
function messageIn(body: unknown, depth = 0): string {
  if (!body || depth > DEEPEST_WRAPPING) return '';
  if (typeof body === 'string') return messageIn(parsed(body), depth + 1) || body;
  const { 0: first, metadata, error, message, detail } = body as Record<string, { raw?: unknown } | undefined>;
  return [first, metadata?.raw, error, message, detail].map((part) => messageIn(part, depth + 1)).find(Boolean) ?? '';
}

function kindOf({ status = 0, type, code }: APIError, said: string): ModelProblem['kind'] {
  const words = `${type} ${code} ${said}`;
  if (status === 401 || (status === 400 && WRONG_KEY.test(words))) return 'key';
  // Ollama turns an unknown origin away with an empty body. Providers explain their refusals.
  if (status === 403) return said ? 'forbidden' : 'origin';
  if (status === 404) return 'notFound';
  if (status === 408) return 'timeout';
  if (status === 402 || NO_CREDIT.test(words)) return 'quota';
  if (status === 429) return 'rate';
  if (status === 413 || CONTEXT_EXCEEDED.test(words)) return 'context';
  return status >= 500 ? 'server' : 'rejected';
}

/** Names what went wrong with a request, with the server's own explanation. */
export function diagnose(error: unknown, key: string): ModelProblem {
  if (error instanceof APIConnectionTimeoutError || error instanceof APIUserAbortError) return { kind: 'timeout' };
  if (error instanceof SyntaxError) return { kind: 'malformed' };
  if (error instanceof APIConnectionError || !(error instanceof APIError)) return { kind: 'unreachable' };

  const said = messageIn(error.error) || error.message.replace(/^\d+ (?:status code \(no body\))?/, '');
  const detail = (key ? said.replaceAll(key, '…') : said).slice(0, DETAIL_LENGTH);
  // A proxy's error page explains nothing.
  return { kind: kindOf(error, said), ...(detail && !detail.startsWith('<') && { detail }) };
}

/** How long the server asks us to wait before trying again. */
export function retryDelayMs(error: unknown): number {
  const header = (error instanceof APIError && error.headers?.get('retry-after')) || '1';
  return Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
}
