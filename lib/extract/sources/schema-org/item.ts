import type { Sourced } from '@/lib/core/reading';
import type { Source } from '@/lib/core/values';
import { pathOf } from '@/lib/extract/dom/path';
import { plainLine } from './plain-text';

/** A thing or a plain value in a page's structured data. Every syntax is read through this one shape. */
export interface Item {
  readonly source: Source;
  /** The way to it, such as "Product.offers.price". */
  readonly path: string;
  /** Its types without their vocabulary, such as "Product". */
  readonly types: string[];
  /** The object or element that defines a thing, the same on every way to it. Null for a plain value. */
  readonly identity: object | null;
  readonly element: Element | null;
  /** A plain value's text. Empty for a thing of JSON-LD. */
  readonly text: string;
  /** Whether the text was written for people, so that "1.450" may mean 1450. */
  readonly isDisplayText: boolean;
  /** The properties that may hold things. */
  links(): string[];
  /** A property's values, whatever the letter case or vocabulary of its name. */
  all(property: string): Item[];
}

/** "https://schema.org/InStock" and "schema:InStock" are both "InStock". */
export function localName(term: string): string {
  const end = term.endsWith('/') ? term.length - 1 : term.length;
  const start = Math.max(term.lastIndexOf('/', end - 1), term.lastIndexOf(':'), term.lastIndexOf('#')) + 1;
  return term.slice(start, end).trim();
}

export function typeName(term: string): string {
  const name = localName(term);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function hasType(item: Item, types: string[]): boolean {
  return item.types.some((type) => types.includes(type));
}

const PLACEHOLDERS = ['', 'null', 'undefined', 'none', 'n/a', '-'];
const LONGEST_PLACEHOLDER = 9;

function isFilled({ identity, text }: Item): boolean {
  return !identity && (text.length > LONGEST_PLACEHOLDER || !PLACEHOLDERS.includes(text.toLowerCase()));
}

/** The first plain value among some properties, tried in order. */
export function firstValue(item: Item, ...properties: string[]): Item | undefined {
  for (const property of properties) {
    const value = item.all(property).find(isFilled);
    if (value) return value;
  }
  return undefined;
}

export function firstText(item: Item, ...properties: string[]): string {
  return firstValue(item, ...properties)?.text ?? '';
}

/** The things that a property holds, without its plain values. */
export function thingsIn(item: Item, property: string): Item[] {
  return item.all(property).filter(({ identity }) => identity);
}

/** A value that may be given as text or as a thing with a name, as a brand is. */
export function labelOf(item: Item): Item | undefined {
  return (item.identity ? firstValue(item, 'name') : undefined) ?? (isFilled(item) ? item : undefined);
}

export function nameOf(item: Item): string {
  return plainLine(firstText(item, 'name'));
}

/** A value with its origin. Only an element that can show the value is named: a `<meta>` cannot. */
export function sourced<T>(value: T, { source, path, element }: Item): Sourced<T> {
  const isShown = element?.matches('body :not(meta,link)');
  return { value, source, markup: path, ...(element && isShown && { element: pathOf(element) }) };
}
