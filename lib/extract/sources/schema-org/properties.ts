import type { Sourced } from '@/lib/core/reading';
import type { Page } from '@/lib/extract/dom/page';
import { Subject } from '../offers/subject';
import { lineOf } from './fields';
import { firstText, firstValue, type Item, labelOf, nameOf, thingsIn } from './item';
import { isProduct, ownProducts } from './own-products';
import { walkMarkup } from './walk';

/** "Country of origin" and "countryOfOrigin" are one name. */
function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s:_-]/g, '')
    .replace('colour', 'color');
}

/** A value as text, with its unit where it is a quantity. */
function textWithUnit(item: Item): Sourced<string> | undefined {
  const line = lineOf(firstValue(item, 'value') ?? labelOf(item));
  const unit = firstText(item, 'unitText', 'unitCode');
  return line && unit ? { ...line, value: `${line.value} ${unit}` } : line;
}

function propertyOf(product: Item, key: string): Sourced<string> | undefined {
  const extra = thingsIn(product, 'additionalProperty').filter(
    (property) => keyOf(nameOf(property)) === key && firstValue(property, 'value'),
  );
  return [...extra, ...product.all(key)].map(textWithUnit).find(Boolean);
}

/** The user's own fields, where the page's product has a property or an `additionalProperty` of that name. */
export function readProperties(page: Page, names: string[]): Record<string, Sourced<string>> {
  if (names.length === 0) return {};
  const products = ownProducts(walkMarkup(page.document).filter(isProduct), new Subject(page));
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = products.map((product) => propertyOf(product, keyOf(name))).find(Boolean);
      return value ? [[name, value]] : [];
    }),
  );
}
