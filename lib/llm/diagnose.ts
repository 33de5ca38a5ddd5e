import { APIConnectionError, APIConnectionTimeoutError, APIError, APIUserAbortError } from 'openai';
import type { ModelProblem } from '@/lib/core/model';

const CONTEXT_EXCEEDED = /context[_ ](length|size|window)|too many tokens|(prompt|input) is too long/i;
const DETAIL_LENGTH = 200;

/** Names what went wrong with a request to OpenAI, llama.cpp, Ollama or a server like them. */
export function diagnose(error: unknown, key: string): ModelProblem {
  if (error instanceof APIConnectionTimeoutError || error instanceof APIUserAbortError) return { kind: 'timeout' };
  if (error instanceof SyntaxError) return { kind: 'malformed' };
  if (error instanceof APIConnectionError || !(error instanceof APIError)) return { kind: 'unreachable' };

  const { status = 0, type, code, message } = error;
  const detail = (key ? message.replaceAll(key, '…') : message).slice(0, DETAIL_LENGTH);
  if (status === 401) return { kind: 'key' };
  // Ollama turns an unknown origin away with an empty body. Providers explain their refusals.
  if (status === 403) return message.endsWith('(no body)') ? { kind: 'origin' } : { kind: 'forbidden', detail };
  if (status === 404) return { kind: 'notFound' };
  if (status === 402 || [type, code].includes('insufficient_quota')) return { kind: 'quota' };
  if (status === 429) return { kind: 'rate' };
  if (status === 413 || CONTEXT_EXCEEDED.test(`${type} ${code} ${message}`)) return { kind: 'context' };
  return { kind: status >= 500 ? 'server' : 'rejected', detail };
}

/** How long the server asks us to wait before trying again. */
export function retryDelayMs(error: unknown): number {
  const header = (error instanceof APIError && error.headers?.get('retry-after')) || '1';
  return Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
}
