import type { RawProduct } from './raw-product';
import type { PageData } from './scripts';
import { at, listIn, textIn } from './untyped';

export function readShopify(page: PageData, url: URL): RawProduct | undefined {
  const handle = /\/products\/([^/]+)/.exec(url.pathname)?.[1];
  const isShopify =
    handle &&
    (url.searchParams.has('variant') || page.has('#shopify-features', '.shopify-section', 'form[action$="/cart/add"]'));
  if (!isShopify) return undefined;
  // The theme's copy knows stock and list prices. Every shop has the shorter copy for analytics.
  const unwrap = (data: unknown): unknown => at(data, 'product') ?? data;
  const isOwn = (data: unknown): boolean =>
    encodeURI(textIn(at(unwrap(data), 'handle')).toWellFormed()) === handle &&
    typeof at(listIn(at(unwrap(data), 'variants'))[0], 'price') === 'number';
  const product = unwrap(page.block(['"compare_at_price"', '"variants"'], isOwn) ?? page.after('var meta ='));
  const variants = listIn(at(product, 'variants'));
  const [first] = variants;
  const title = textIn(at(first, 'public_title'));
  const groups = listIn(at(product, 'options')).map((option) => at(option, 'name') ?? option);
  return {
    name: at(product, 'title') ?? textIn(at(first, 'name')).replace(title && ` - ${title}`, ''),
    url: at(product, 'handle') && `/products/${textIn(at(product, 'handle'))}`,
    brand: at(product, 'vendor'),
    currency: at(page.after('Shopify.currency ='), 'active'),
    // Even for yen.
    decimals: 2,
    initial: 'first-available',
    variants: variants.map((variant) => ({
      id: at(variant, 'id'),
      price: at(variant, 'price'),
      listPrice: at(variant, 'compare_at_price'),
      available: at(variant, 'available'),
      sku: at(variant, 'sku'),
      gtin: at(variant, 'barcode'),
      image: at(variant, 'featured_image.src'),
      ...(title && listIn(at(variant, 'options')).length > 0
        ? { groups, options: listIn(at(variant, 'options')) }
        : { options: [at(variant, 'public_title')] }),
    })),
  };
}

export function shopifyCountry(page: PageData): string | undefined {
  return page.has('#shopify-features') ? page.capture(/Shopify\.country = "([A-Z]{2})"/) : undefined;
}
