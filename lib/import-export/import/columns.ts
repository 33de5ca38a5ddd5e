import { OWN_FIELD_PREFIX } from '../watch-table';

/** The headings that each column goes by, the likeliest first, as `plain` writes them. */
const HEADINGS = {
  url: 'url uri producturl productlink link pageurl urls links webaddress address website adresse lien enlace',
  name: 'name productname title producttitle product itemname item produkt artikel nom produit nombre producto nome',
  target:
    'target targetprice desiredprice alertprice pricetarget maxprice zielpreis wunschpreis prixcible precioobjetivo',
  currency: 'targetcurrency currency währung devise moneda',
  alert: 'alert',
  tags: 'tags tag labels label',
  notes: 'notes note comments comment',
  paused: 'paused',
  variantId: 'variantid',
  variant: 'variant',
  condition: 'condition',
  brand: 'brand',
  sku: 'sku',
  gtin: 'gtin',
  mpn: 'mpn',
};

export type Column = keyof typeof HEADINGS;

export interface Columns {
  /** The position of each column that the list has. */
  at: Partial<Record<Column, number>>;
  ownFields: [name: string, position: number][];
  unused: string[];
}

/** Columns that name an exact offer. In a stranger's list, such a heading may mean something else. */
const OFFER_COLUMNS = ['variant', 'condition', 'brand', 'sku', 'gtin', 'mpn'];
const LONGEST_HEADING = 200;
const OWN_FIELD = new RegExp(`^${OWN_FIELD_PREFIX}(.+)`, 'is');

/** "Target price (€)" as "targetprice". */
function plain(heading: string): string {
  return heading
    .slice(0, LONGEST_HEADING)
    .normalize()
    .toLowerCase()
    .replace(/[([].*|\P{L}/gsu, '');
}

const URL_HEADINGS = new Set(HEADINGS.url.split(' '));

export function isUrlHeading(heading: string): boolean {
  return URL_HEADINGS.has(plain(heading));
}

export function findColumns(headings: string[]): Columns {
  const plainHeadings = headings.map(plain);
  const isOurs = plainHeadings.includes(HEADINGS.variantId);
  const found = Object.entries(HEADINGS).flatMap(([column, names]): [string, number][] => {
    const name = names.split(' ').find((name) => plainHeadings.includes(name));
    return name && (isOurs || !OFFER_COLUMNS.includes(column)) ? [[column, plainHeadings.indexOf(name)]] : [];
  });
  const ownFields = headings.flatMap((heading, position): Columns['ownFields'] => {
    const name = OWN_FIELD.exec(heading)?.[1];
    return name ? [[name, position]] : [];
  });
  const used = new Set([...found, ...ownFields].map(([, position]) => position));
  const unused = headings.filter((heading, position) => heading && !used.has(position));
  return { at: Object.fromEntries(found), ownFields, unused };
}
