import { parseLoosely } from '../schema-org/loose-json';
import { listIn } from './untyped';

const DEEPEST_WRAPPER = 4;

/**
 * Nuxt 3 writes its state as one array, in which objects and arrays hold positions in place of their members.
 * Returns the root, with every position followed. It may have cycles.
 */
export function unflatten(table: unknown[]): unknown {
  const values = table.map((entry) => (typeof entry === 'object' && entry ? (Array.isArray(entry) ? [] : {}) : entry));
  const follow = (start: unknown): unknown => {
    let position = start;
    // A wrapper such as ["Reactive", 3] stands for what it wraps.
    for (let depth = 0; depth < DEEPEST_WRAPPER && typeof position === 'number'; depth++) {
      const [wrapper, wrapped] = listIn(table[position]);
      if (typeof wrapper !== 'string') return values[position];
      position = wrapped;
    }
    return undefined;
  };
  table.forEach((entry, position) => {
    if (typeof entry !== 'object' || !entry) return;
    const value = values[position] as Record<string, unknown>;
    for (const [key, member] of Object.entries(entry)) if (key !== '__proto__') value[key] = follow(member);
  });
  return follow(0);
}

/** Nuxt 2 writes its state as a call: `(function(a,b){return {price:a}}(19.9,"EUR"))`. */
export function readNuxtCall(script: string, position: number): unknown {
  const names = /^\s*\(function\(([\w$,]*)\)/.exec(script.slice(position))?.[1]?.split(',');
  const start = names ? script.indexOf('return {', position) : -1;
  if (!names || start < 0) return undefined;
  const call = script.indexOf('(', parseLoosely(script, start).end);
  const values = listIn(parseLoosely(`[${script.slice(call + 1)} `, 0).value);
  return parseLoosely(script, start, new Map(names.map((name, index) => [name, values[index]]))).value;
}
