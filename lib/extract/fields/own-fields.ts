import type { Reading } from '@/lib/core/reading';
import type { Page } from '../dom/page';
import { textOf } from '../dom/text';
import { type Pointers, pointedValue } from '../pointers';
import { readProperties } from '../sources/schema-org/properties';

const LONGEST_VALUE = 500;

/** An element's text without the label that opens it: "Material: oak" gives "oak". */
function valueIn(element: Element): string {
  return textOf(element)
    .replace(/^[^\d:：]{1,30}(?::\s|：)/, '')
    .slice(0, LONGEST_VALUE);
}

/** The user's own fields: from the markup, else from the element that a template or the model names. */
export function decideOwnFields(page: Page, names: string[], pointers: Pointers): Reading['custom'] {
  const stated = readProperties(page, names);
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = (Object.hasOwn(stated, name) && stated[name]) || pointedValue(pointers, name, valueIn);
      return value ? [[name, value]] : [];
    }),
  );
}
