import { unflatten } from 'devalue';
import { parseLoosely } from '../schema-org/loose-json';
import { listIn } from './untyped';

/** Nuxt 3 writes its state with devalue. It may have cycles, and is undefined where it is broken or too deep. */
export function readNuxtPayload(table: unknown[]): unknown {
  // Each app has wrappers of its own, such as ["Reactive", 3], and any of them stands for what it wraps.
  const wrappers = table.map((entry) => listIn(entry)[0]).filter((name) => typeof name === 'string');
  try {
    return unflatten(table, Object.fromEntries(wrappers.map((name) => [name, (wrapped: unknown) => wrapped])));
  } catch {
    return undefined;
  }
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
