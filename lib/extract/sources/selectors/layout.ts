import type { PickedElement, Selectors } from '@/lib/core/pick';
import type { Layout, Teacher } from '@/lib/core/template';
import { NAMED } from '@/lib/extract/dom/names';
import type { Page } from '@/lib/extract/dom/page';
import { selectorsFor } from './describe';
import { isOwnField, isUsable } from './locate';
import { describePrice } from './picked';
import { amountIn } from './templates';

const MOST_LEVELS_TO_A_BOX = 4;

/** Selectors of the blocks around a price that the page itself calls a price, and that show this one. */
function boxSelectors(page: Page, price: Element): Selectors {
  const selectors: Selectors = [];
  let box = page.boxes.of(price).parent;
  for (let level = 0; box && level < MOST_LEVELS_TO_A_BOX; level++, box = box.parent) {
    if (!price.contains(amountIn(page, box.element)?.element ?? null)) break;
    if (box.own & NAMED.price) selectors.push(...selectorsFor(page, box.element, 'price', { most: 1 }).slice(0, 1));
  }
  return selectors;
}

/** A layout for these elements, or none if its price, or its one own field, cannot be found again. */
export function describeLayout(page: Page, { price, ...others }: Record<string, Element>, teacher: Teacher): Layout[] {
  const fields = Object.fromEntries(
    Object.entries(others)
      .filter(([field, element]) => isUsable(page, element, field))
      .map(
        ([field, element]) =>
          [field, selectorsFor(page, element, field, isOwnField(field) ? {} : { most: 1 })] as const,
      )
      .filter(([, selectors]) => selectors.length > 0),
  );
  const layout = { fields, teacher, trusted: teacher === 'pick' };
  if (!price) return Object.keys(fields).length > 0 ? [layout] : [];
  // A row's words name a way to pay only where the user chose it. Elsewhere they are one product's size or colour.
  const found = teacher === 'pick' ? describePrice(page, price) : { locators: selectorsFor(page, price, 'price') };
  if (!found?.locators.length) return [];
  const { locators, ...traits }: PickedElement = found;
  const priceBox = traits.rows ? [] : boxSelectors(page, price);
  return [
    {
      ...layout,
      fields: { ...fields, price: locators },
      ...(teacher === 'pick' && { priceTraits: traits }),
      ...(priceBox.length > 0 && { priceBox }),
    },
  ];
}
