import type { Item } from './item';

/** The tags that give each schema.org property, the preferred one first. */
const TAGS: Record<string, string[]> = {
  title: ['og:title'],
  url: ['og:url'],
  image: ['og:image:secure_url', 'og:image', 'og:image:url'],
  description: ['og:description'],
  price: ['product:sale_price:amount', 'product:price:amount', 'og:price:amount', 'og:product:price:amount'],
  priceCurrency: ['product:price:currency', 'og:price:currency', 'og:product:price:currency'],
  listPrice: ['product:original_price:amount', 'og:price:standard_amount', 'product:price:amount'],
  availability: ['product:availability', 'og:availability', 'og:product:availability'],
  itemCondition: ['product:condition', 'og:condition'],
  brand: ['product:brand', 'og:brand'],
  gtin: ['product:gtin', 'product:ean', 'product:upc', 'product:isbn', 'og:upc', 'og:ean'],
  mpn: ['product:mfr_part_no'],
  sku: ['product:retailer_part_no'],
  type: ['og:type'],
};

const BLANK: Item = {
  source: 'open-graph',
  path: 'og',
  types: [],
  identity: null,
  element: null,
  text: '',
  isDisplayText: false,
  links: () => [],
  all: () => [],
};

function tagItem(tag: string, text: string): Item {
  // Shopify writes this tag in the shop's display format, so "1.450" is 1450. Others write plain decimals.
  const isDisplayText = tag === 'og:price:amount' && /^[1-9]\d{0,2}\.\d{3}$/.test(text);
  return { ...BLANK, path: tag, text, isDisplayText };
}

/** The title is the page's, so it often ends in the shop's name. */
function withoutSiteName(title: string, site = ''): string {
  const rest = site && title.endsWith(site) ? title.slice(0, -site.length) : '';
  return /^(.+) [|–—:·-] $/.exec(rest)?.[1] ?? title;
}

/** A document's Open Graph tags, as one thing with schema.org's property names. */
export function openGraphItem(document: Document): Item {
  const contents = new Map<string, string>();
  for (const meta of document.querySelectorAll('meta[property],meta[name*=":"]')) {
    const tag = meta.getAttribute('property') ?? meta.getAttribute('name');
    if (!tag || contents.get(tag)) continue;
    contents.set(tag, meta.getAttribute('content')?.trim() ?? '');
  }
  const tags = (property: string): Item[] =>
    TAGS[property]?.filter((tag) => contents.get(tag)).map((tag) => tagItem(tag, contents.get(tag) ?? '')) ?? [];
  const isProduct = contents.get('og:type')?.toLowerCase().includes('product') || tags('price').length > 0;
  const name = ({ path, text }: Item): Item => tagItem(path, withoutSiteName(text, contents.get('og:site_name')));
  // Any page has a title. Only a product's page has a product's name there.
  return {
    ...BLANK,
    identity: contents,
    all: (property) => (property === 'name' && isProduct ? tags('title').map(name) : tags(property)),
  };
}
