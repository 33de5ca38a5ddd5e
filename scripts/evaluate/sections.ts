import { kinds } from './kinds';
import { listsSection } from './lists';
import { listsModelSection } from './lists-model';
import { model } from './model';
import { outline } from './outline';
import { packs } from './packs';
import { priceRemoved } from './price-removed';
import { products, stripped, structuredOnly } from './products';
import type { Section } from './section';
import { templates } from './templates';

/** In the order in which they measure a page. Those that change it come last. */
export const SECTIONS: Section[] = [
  products,
  kinds,
  packs,
  structuredOnly,
  listsSection,
  listsModelSection,
  stripped,
  outline,
  templates,
  model,
  priceRemoved,
];
