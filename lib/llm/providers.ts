import type { Endpoint } from '@/lib/core/model';
import { isExposed, isPrivateHost } from '@/lib/core/private-host';
import type { Dialect } from './dialect';

export interface Provider {
  name: string;
  baseUrl: string;
  /** What its documentation asks for beyond OpenAI's protocol. */
  headers?(key: string): Record<string, string>;
  /** What it is known to refuse, which saves finding out. */
  dialect?: Partial<Dialect>;
}

/** The servers that the set-up form offers. None is used until the user saves or tests it. */
export const PROVIDERS: Provider[] = [
  { name: 'OpenAI', baseUrl: 'https://api.openai.com/v1', dialect: { limit: 'max_completion_tokens' } },
  {
    name: 'Anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    // Its list of models is outside its OpenAI-compatible part, and wants the key and a version in its own headers.
    headers: (key) => ({
      'anthropic-dangerous-direct-browser-access': 'true',
      'anthropic-version': '2023-06-01',
      'x-api-key': key,
    }),
    dialect: { hasBounds: false },
  },
  { name: 'Gemini', baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai' },
  { name: 'OpenRouter', baseUrl: 'https://openrouter.ai/api/v1' },
  { name: 'Ollama', baseUrl: 'http://localhost:11434/v1' },
  { name: 'llama.cpp', baseUrl: 'http://localhost:8080/v1' },
];

export function providerAt(baseUrl: string): Provider | undefined {
  return PROVIDERS.find((provider) => new URL(provider.baseUrl).origin === new URL(baseUrl).origin);
}

/** The base URL in what people paste: a bare host and port, or the address of the chat endpoint itself. */
export function baseUrlIn(typed: string): string | null {
  const text = typed.trim();
  const hasScheme = text.includes('://');
  const address = hasScheme ? text : `https://${text}`;
  if (/\s/.test(address) || !URL.canParse(address)) return null;
  const url = new URL(!hasScheme && isPrivateHost(new URL(address).hostname) ? `http://${text}` : address);
  const path = url.pathname.replace(/(?:\/chat\/completions|\/models)?\/*$/, '');
  if (!/^https?:$/.test(url.protocol)) return null;
  return path ? url.origin + path : (providerAt(url.origin)?.baseUrl ?? `${url.origin}/v1`);
}

export type EndpointFault = 'baseUrl' | 'exposed' | 'key';

/** A typed set-up made ready for use, or what is wrong with it. */
export function endpointIn(typed: Endpoint): Endpoint | EndpointFault {
  const baseUrl = baseUrlIn(typed.baseUrl);
  const key = typed.key.trim().replace(/^Bearer\s+/i, '');
  if (!baseUrl) return 'baseUrl';
  if (isExposed(baseUrl)) return 'exposed';
  return /^[!-~]*$/.test(key) ? { baseUrl, key, name: typed.name.trim() } : 'key';
}
