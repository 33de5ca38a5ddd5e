import type { Fields, Sourced } from '@/lib/core/reading';
import type { Availability, Condition } from '@/lib/core/values';
import { webUrl } from '@/lib/extract/dom/text';
import type { Subject } from '../offers/subject';
import { firstText, firstValue, type Item, labelOf, localName, sourced, thingsIn } from './item';
import { plainLine, plainProse } from './plain-text';

const AVAILABILITIES: [Availability, RegExp][] = [
  ['InStock', /^(?:instock|available|limitedavailability|onlineonly|madetoorder)$/],
  ['OutOfStock', /^(?:outofstock|oos|soldout|discontinued|unavailable|notavailable|reserved)$/],
  ['PreOrder', /^(?:preorder|presale)$/],
  ['BackOrder', /^(?:backorder|availablefororder)$/],
  ['InStoreOnly', /^instoreonly$/],
];

const MOST_NAMES = 10;
const CONDITIONS: Condition[] = ['new', 'used', 'refurbished', 'damaged'];
export const GTIN_PROPERTIES = ['gtin', 'gtin13', 'gtin12', 'gtin14', 'gtin8', 'isbn'];

/** A term in one spelling: "https://schema.org/InStock" and "in stock" are both "instock". */
function termOf(value: Item): string {
  const text = value.identity ? firstText(value, '@id', 'name') : value.text;
  return localName(text)
    .toLowerCase()
    .replace(/[^a-z]/g, '');
}

export function availabilityOf(item: Item): { value: Availability; item: Item } | undefined {
  for (const value of item.all('availability')) {
    const term = termOf(value);
    const [stated] = AVAILABILITIES.find(([, terms]) => terms.test(term)) ?? [];
    if (stated) return { value: stated, item: value };
  }
  return undefined;
}

export function conditionOf(item: Item): { value: Condition; item: Item } | undefined {
  const [given] = item.all('itemCondition');
  const value = given && CONDITIONS.find((condition) => termOf(given).startsWith(condition));
  return given && value && { value, item: given };
}

export function lineOf(value: Item | undefined): Sourced<string> | undefined {
  const line = value && plainLine(value.text);
  return value && line ? sourced(line, value) : undefined;
}

/** A product's best name. Unscoped breadcrumbs and brands leak their names into a product's microdata. */
export function nameValueOf(product: Item, subject: Subject): Item | undefined {
  const holders = [product, ...thingsIn(product, 'itemOffered')];
  const names = holders.flatMap((holder) => holder.all('name')).filter(({ identity, text }) => !identity && text);
  if (names.length < 2) return names[0];
  const fits = names.slice(0, MOST_NAMES).map(({ text }) => subject.fitOf(text));
  return names[fits.indexOf(Math.max(...fits))];
}

export function imageOf(item: Item, base: URL): Fields['image'] {
  for (const image of item.all('image')) {
    const value = image.identity ? firstValue(image, 'contentUrl', 'url') : image;
    const url = value && !value.isDisplayText && webUrl(value.text.replaceAll('&amp;', '&'), base);
    if (url) return sourced(url, value);
  }
  return undefined;
}

function numberOf(item: Item, ...properties: string[]): number {
  return Number.parseFloat(firstText(item, ...properties).replace(',', '.'));
}

export function ratingOf(rating: Item | undefined): Fields['rating'] {
  if (!rating) return undefined;
  const score = numberOf(rating, 'ratingValue');
  const best = numberOf(rating, 'bestRating') || 5;
  const count = Number(firstText(rating, 'ratingCount', 'reviewCount').replace(/\D/g, '')) || null;
  const isValid = score > 0 && score <= best && Number.isFinite(best + (count ?? 0));
  return isValid ? sourced({ score, best, count }, rating) : undefined;
}

function brandOf(product: Item): Fields['brand'] {
  const [brand] = [...product.all('brand'), ...product.all('manufacturer')].flatMap((each) => labelOf(each) ?? []);
  return brand?.text.startsWith('http') ? undefined : lineOf(brand);
}

/** A barcode's digits, or null for a filler such as "0" or "none". */
export function gtinIn(text: string): string | null {
  const digits = text.replace(/[\s-]/g, '');
  return /^\d{8,14}$/.test(digits) && Number(digits) ? digits : null;
}

function skuOf(item: Item): Fields['sku'] {
  const id = firstValue(item, 'productID', 'identifier');
  const sku = lineOf(firstValue(item, 'sku') ?? (id?.text.startsWith('sku:') ? id : undefined));
  return sku && { ...sku, value: sku.value.replace(/^sku:\s*/, '') };
}

/** The codes that a product or an offer gives itself. */
export function codesOf(item: Item): Fields {
  const gtin = firstValue(item, ...GTIN_PROPERTIES);
  const digits = gtin && gtinIn(gtin.text);
  return {
    sku: skuOf(item),
    gtin: gtin && digits ? sourced(digits, gtin) : undefined,
    mpn: lineOf(firstValue(item, 'mpn')),
  };
}

/** What describes a product, whichever offer is chosen. Fields that are `known` are not worked out again. */
export function describe(product: Item, base: URL, known: Fields): Fields {
  const prose = known.description ? undefined : firstValue(product, 'description');
  const description = prose && plainProse(prose.text);
  return {
    image: known.image ?? imageOf(product, base),
    brand: known.brand ?? brandOf(product),
    rating: known.rating ?? ratingOf(thingsIn(product, 'aggregateRating')[0]),
    description: prose && description ? sourced(description, prose) : known.description,
  };
}
