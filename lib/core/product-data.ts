import type { Source } from './values';

const PRODUCT_DATA: (Source | null | undefined)[] = ['json-ld', 'microdata', 'rdfa', 'open-graph', 'embedded'];

/** Whether a value is one that the shop publishes for machines. */
export function isProductData(source: Source | null | undefined): boolean {
  return PRODUCT_DATA.includes(source);
}
