import type { ReadHints } from '@/lib/core/hints';
import type { Sourced } from '@/lib/core/reading';
import type { Page } from './dom/page';
import { elementAt, pathOf } from './dom/path';
import { isUsable, templateElements } from './sources/selectors/pointers';

/** The elements that the shop's template and the model name for each field. */
export type Pointers = Record<'template' | 'model', Record<string, Element | undefined>>;

export function resolvePointers(page: Page, { templates = [], modelAnswer = {} }: ReadHints): Pointers {
  const answered = Object.entries(modelAnswer).flatMap(([field, path]) => {
    const element = elementAt(page.document, path);
    return element && isUsable(page, element, field) ? [[field, element]] : [];
  });
  return { template: templateElements(page, templates), model: Object.fromEntries(answered) };
}

/** A field's value from the first pointed-at element that holds one of the right type. */
export function pointedValue<T>(
  pointers: Pointers,
  field: string,
  read: (element: Element) => T | null | undefined,
): Sourced<T> | undefined {
  for (const source of ['template', 'model'] as const) {
    const element = Object.hasOwn(pointers[source], field) ? pointers[source][field] : undefined;
    const value = element && read(element);
    if (element && value) return { value, source, element: pathOf(element) };
  }
  return undefined;
}
