import { useState } from 'preact/hooks';
import type { Endpoint } from '@/lib/core/model';
import { baseUrlIn } from '@/lib/llm/providers';

function hostIn(typed: string): string | null {
  const baseUrl = baseUrlIn(typed);
  return baseUrl && new URL(baseUrl).hostname;
}

/**
 * The server's fields as typed. A key belongs to the host that it was entered for, so one provider's never reaches
 * another. It is back as soon as the address names that host again, on whatever port.
 */
export function useDraft(first: Endpoint): [Endpoint, (change: Partial<Endpoint>) => void] {
  const [{ keyHost, ...typed }, setTyped] = useState({ ...first, keyHost: hostIn(first.baseUrl) });
  const edit = (change: Partial<Endpoint>): void =>
    setTyped((current) => {
      const next = { ...current, ...change };
      return change.key === undefined ? next : { ...next, keyHost: hostIn(next.baseUrl) };
    });
  const isKeysHost = keyHost === null || keyHost === hostIn(typed.baseUrl);
  return [{ ...typed, key: isKeysHost ? typed.key : '' }, edit];
}
