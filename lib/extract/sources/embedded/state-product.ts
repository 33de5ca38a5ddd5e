import { isObject, type JsonObject } from '../schema-org/json';
import type { RawProduct, RawVariant } from './raw-product';
import { listIn, textIn } from './untyped';

/** The keys that apps and analytics use for each value, in lower case without underscores, the best first. */
const KEYS = {
  name: 'name title productname itemname displayname producttitle contentname',
  price:
    'saleprice salesprice finalprice currentprice sellingprice discountedprice specialprice offerprice price ' +
    'productprice productunitprice prices pricing priceinfo pricerange offers',
  /** Inside an object that stands for a price. */
  amount: 'current sale final amount value centamount gross raw minvariantprice minimumprice',
  listPrice: 'compareatprice listprice originalprice regularprice oldprice wasprice',
  currency: 'currency currencycode pricecurrency',
  available: 'available availableforsale instock isinstock isavailable',
  id: 'id variantid skuid',
  sku: 'sku productsku',
  gtin: 'gtin ean barcode upc',
  brand: 'brand brandname itembrand vendor',
  variants: 'variants skus',
};

const DEEPEST_PRICE = 3;

type Members = Map<string, unknown>;

function membersOf(object: unknown): Members {
  const members: Members = new Map();
  for (const [key, value] of Object.entries(isObject(object) ? object : {})) {
    // Tag managers put even one product's values in arrays.
    const isWrapped = Array.isArray(value) && value.length === 1 && !isObject(value[0]);
    members.set(key.toLowerCase().replaceAll('_', ''), isWrapped ? value[0] : value);
  }
  return members;
}

function pick(members: Members, keys: string): unknown {
  return keys
    .split(' ')
    .map((key) => members.get(key))
    .find((value) => value !== undefined && value !== null && value !== '');
}

/** An amount with the currency beside it, under any of some keys, however deep in price objects it lies. */
function findPrice(members: Members, keys: string, depth = 0): { amount: unknown; currency: unknown } | undefined {
  for (const key of keys.split(' ')) {
    const value = members.get(key);
    const isNested = isObject(value) && depth < DEEPEST_PRICE;
    const found = isNested
      ? findPrice(membersOf(value), `${KEYS.price} ${KEYS.amount}`, depth + 1)
      : /[1-9]/.test(textIn(value)) && { amount: value, currency: undefined };
    if (found) return { amount: found.amount, currency: found.currency ?? pick(members, KEYS.currency) };
  }
  return undefined;
}

function variantOf(members: Members): RawVariant {
  return {
    id: pick(members, KEYS.id),
    price: findPrice(members, KEYS.price)?.amount,
    listPrice: findPrice(members, KEYS.listPrice)?.amount,
    available: pick(members, KEYS.available),
    sku: pick(members, KEYS.sku),
    gtin: pick(members, KEYS.gtin),
  };
}

/** GraphQL wraps a list in `nodes`, or in `edges` that each have a `node`. */
function entriesOf(list: unknown): unknown[] {
  const entries = listIn(isObject(list) ? (list.nodes ?? list.edges) : list);
  return entries.map((entry) => (isObject(entry) && entry.node) || entry);
}

const NAME_KEYS = KEYS.name.split(' ');

/** An object's name, found without the cost of reading all of its members. */
export function nameIn(object: JsonObject): string {
  for (const key in object) {
    const isLikely = key.endsWith('ame') || key.endsWith('itle');
    if (isLikely && NAME_KEYS.includes(key.toLowerCase().replaceAll('_', ''))) {
      const name = textIn(listIn(object[key])[0] ?? object[key]);
      if (name) return name;
    }
  }
  return '';
}

/** Reads an object of unknown shape as a product. Undefined where it has no price. */
export function readStateProduct(object: JsonObject, isProductView: boolean): RawProduct | undefined {
  const members = membersOf(object);
  const listed = entriesOf(pick(members, KEYS.variants)).map(membersOf);
  const priced = listed.filter((variant) => findPrice(variant, KEYS.price));
  const price = findPrice(priced[0] ?? members, isProductView ? `${KEYS.price} value` : KEYS.price);
  if (!price) return undefined;
  const variants = priced.map((variant) => ({ ...variantOf(variant), options: [pick(variant, KEYS.name)] }));
  return {
    name: nameIn(object),
    brand: pick(members, KEYS.brand),
    currency: price.currency ?? pick(members, KEYS.currency),
    isPartial: true,
    variants: variants.length > 0 ? variants : [{ ...variantOf(members), price: price.amount }],
  };
}
