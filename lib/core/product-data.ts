import type { Reading } from './reading';
import type { Source } from './values';

const PRODUCT_DATA: (Source | null | undefined)[] = ['json-ld', 'microdata', 'rdfa', 'open-graph', 'embedded'];

/** Whether a value is one that the shop publishes for machines. */
export function isProductData(source: Source | null | undefined): boolean {
  return PRODUCT_DATA.includes(source);
}

/** Nearly every page has a title and a picture for sharing, which say nothing of an offer. */
export function hasProductData({ price, fields }: Reading): boolean {
  const { name, image, description, ...ofOffer } = fields;
  const described = [name, image, description].filter((value) => value?.source !== 'open-graph');
  return [price, ...described, ...Object.values(ofOffer)].some((value) => isProductData(value?.source));
}
