import type { Shown } from '../../dom/shown';
import type { PlacedRow } from '../list';
import { kindOf } from '../shape';

/** Fewer rows may have something in common by chance. */
const ENOUGH_PRODUCTS = 4;
/** Leaves room for the banners, whose prices make them look like products at first. */
const NEARLY_ALL = 0.75;
/** A product on sale or sold out lacks a few of the usual parts too. */
const LEAST_USUAL_PARTS = 0.7;
const HAS_ID = '/id/';
/** The folders in which shop platforms keep what is not a product. */
const NO_PRODUCT = /\/(?:pages|blogs|content|collections|product-category)\/[^/]+\/?$/;
/** A link that counts the click before it leads on. */
const COUNTS_CLICKS = /\/(?:(?:ad|sp)?_?clicks?|aclk|redirect|track(?:ing)?)(?:[/.]|$)/i;

type Trait = string | number;

/** The folders of a row's address, how many they are, and whether it has a long number. */
function linkTraits({ url }: PlacedRow): Trait[] {
  if (!url) return [];
  const { pathname, search } = new URL(url);
  const folders = pathname.replace(/\/$/, '').split('/').slice(0, -1);
  return [...folders, folders.length, ...(/\d{4}/.test(pathname + search) ? [HAS_ID] : [])];
}

const kindOfPart = (part: Element): Trait => `${part.localName}.${kindOf(part.getAttribute('class') ?? '')}`;

/** The kinds of element that a row is built of. */
function partTraits({ elements }: PlacedRow): Trait[] {
  const parts = elements.flatMap((element) => [element, ...element.querySelectorAll('[class],button')]);
  return parts.map(kindOfPart);
}

/** Gives the share that a row has of the traits that nearly all products have. */
function usualShare(products: PlacedRow[], traitsOf: (row: PlacedRow) => Trait[]): (row: PlacedRow) => number {
  const owners = Map.groupBy(
    products.flatMap((row) => [...new Set(traitsOf(row))]),
    (trait) => trait,
  );
  const usual = [...owners].flatMap(([trait, { length }]) => (length >= NEARLY_ALL * products.length ? trait : []));
  return (row) => {
    const own = new Set(traitsOf(row));
    return usual.length > 0 ? usual.filter((trait) => own.has(trait)).length / usual.length : 1;
  };
}

/**
 * Which rows are a shop's banners or paid places amid its products. They lead to another kind of page, and since a product's address may be
 * odd too, something else sets them apart as well.
 */
export function bannersAmong(rows: PlacedRow[]): boolean[] {
  const products = rows.filter(({ price }) => price);
  if (products.length < ENOUGH_PRODUCTS || products.length <= rows.length / 2) return rows.map(() => false);
  const linkShare = usualShare(products, linkTraits);
  const odd = new Set(rows.filter((row) => linkShare(row) < 1 && row.availability !== 'OutOfStock'));
  if (odd.size === 0) return rows.map(() => false);

  const partShare = usualShare(products, partTraits);
  const leadsElsewhere = ({ url }: PlacedRow): boolean =>
    url !== null && [NO_PRODUCT, COUNTS_CLICKS].some((kind) => kind.test(new URL(url).pathname));
  const isSetApart = (row: PlacedRow): boolean =>
    leadsElsewhere(row) || (row.price ? partShare(row) < LEAST_USUAL_PARTS : !row.availability);
  return rows.map((row) => odd.has(row) && isSetApart(row));
}

/**
 * Which rows show an amount, but lack both the products' usual parts and their way to show a price. Whatever such a row links to, it may
 * be a banner. A new product lacks parts too, such as its rating, but is priced as the others are. `copies` are those of each row's price.
 */
export function oddAmong(rows: PlacedRow[], copies: Shown[][]): boolean[] {
  const products = rows.filter(({ price }) => price);
  if (products.length < ENOUGH_PRODUCTS) return [];
  const priceParts = new Map(
    rows.map((row, index) => [row, copies[index]?.map(({ amount }) => kindOfPart(amount.element))]),
  );
  const priceShare = usualShare(products, (row) => priceParts.get(row) ?? []);
  const unlike = new Set(products.filter((row) => !row.listPrice && !row.availability && priceShare(row) === 0));
  if (unlike.size === 0) return [];
  const partShare = usualShare(products, partTraits);
  return rows.map((row) => unlike.has(row) && partShare(row) < LEAST_USUAL_PARTS);
}
