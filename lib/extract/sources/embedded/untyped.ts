import { isObject } from '../schema-org/json';

/** The value at a path such as "price.min.value", or undefined. */
export function at(data: unknown, path: string): unknown {
  return path.split('.').reduce((value, key) => (isObject(value) ? value[key] : undefined), data);
}

export function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function valuesIn(value: unknown): unknown[] {
  return isObject(value) ? Object.values(value) : listIn(value);
}

/** A string or a number as text. Empty for anything else. */
export function textIn(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}
