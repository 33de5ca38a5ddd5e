import type { Endpoint } from '@/lib/core/model';

/** Addresses that the set-up form offers. None is used until the user saves or tests it. */
export const PROVIDERS = [
  { name: 'OpenAI', baseUrl: 'https://api.openai.com/v1' },
  { name: 'Ollama', baseUrl: 'http://localhost:11434/v1' },
  { name: 'llama.cpp', baseUrl: 'http://localhost:8080/v1' },
];

const LOCAL_HOST = /^(?:localhost|[\d.]+|\[[\da-f:]+\]|[^.:/]+|[^:/]+\.local)(?:[:/]|$)/i;

/** The base URL in what people paste: a bare host and port, or the address of the chat endpoint itself. */
export function baseUrlIn(typed: string): string | null {
  const text = typed.trim();
  const address = text.includes('://') ? text : `${LOCAL_HOST.test(text) ? 'http' : 'https'}://${text}`;
  if (/\s/.test(address) || !URL.canParse(address)) return null;
  const { protocol, origin, pathname } = new URL(address);
  const path = pathname.replace(/(?:\/chat\/completions|\/models)?\/*$/, '');
  return /^https?:$/.test(protocol) ? origin + (path || '/v1') : null;
}

/** A typed set-up made ready for use, or the field that is wrong. */
export function endpointIn(typed: Endpoint): Endpoint | 'baseUrl' | 'key' {
  const baseUrl = baseUrlIn(typed.baseUrl);
  const key = typed.key.trim().replace(/^Bearer\s+/i, '');
  if (!baseUrl) return 'baseUrl';
  return /^[!-~]*$/.test(key) ? { baseUrl, key, name: typed.name.trim() } : 'key';
}
