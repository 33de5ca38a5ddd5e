import { isObject } from '../schema-org/json';
import type { RawProduct } from './raw-product';
import type { PageData } from './scripts';
import { at, listIn, textIn } from './untyped';

/** What is known of one shop platform. To add a platform, add it to `PLATFORMS`. */
export interface Platform {
  name: string;
  /** Runs on every page, so it looks for a cheap sign of the platform before it searches the scripts. */
  read(page: PageData, url: URL): RawProduct | undefined;
}

function valuesIn(value: unknown): unknown[] {
  return isObject(value) ? Object.values(value) : listIn(value);
}

export const PLATFORMS: Platform[] = [
  {
    name: 'Shopify',
    read(page, url) {
      const handle = /\/products\/([^/]+)/.exec(url.pathname)?.[1];
      const isShopify =
        handle &&
        (url.searchParams.has('variant') ||
          page.has('#shopify-features', '.shopify-section', 'form[action$="/cart/add"]'));
      if (!isShopify) return undefined;
      // The theme's copy knows stock and list prices. Every shop has the shorter copy for analytics.
      const unwrap = (data: unknown): unknown => at(data, 'product') ?? data;
      const isOwn = (data: unknown): boolean =>
        encodeURI(textIn(at(unwrap(data), 'handle')).toWellFormed()) === handle &&
        typeof at(listIn(at(unwrap(data), 'variants'))[0], 'price') === 'number';
      const product = unwrap(page.block(['"compare_at_price"', '"variants"'], isOwn) ?? page.after('var meta ='));
      const variants = listIn(at(product, 'variants'));
      const [first] = variants;
      const options = textIn(at(first, 'public_title'));
      return {
        name: at(product, 'title') ?? textIn(at(first, 'name')).replace(options && ` - ${options}`, ''),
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
          options: [at(variant, 'public_title')],
        })),
      };
    },
  },
  {
    name: 'WooCommerce',
    read: (page) => ({
      initial: 'range',
      // The attribute is `false` where the variations are many, and are fetched one by one.
      variants: listIn(page.attribute('.variations_form', 'data-product_variations')).map((variation) => ({
        id: at(variation, 'variation_id'),
        price: at(variation, 'display_price'),
        listPrice: at(variation, 'display_regular_price'),
        available: at(variation, 'is_in_stock'),
        sku: at(variation, 'sku'),
        image: at(variation, 'image.src'),
        options: valuesIn(at(variation, 'attributes')),
      })),
    }),
  },
  {
    name: 'Magento',
    read(page) {
      if (!page.has('#product_addtocart_form') || !page.has('.swatch-opt', '.super-attribute-select')) return undefined;
      const config = page.after('"jsonConfig":') ?? page.after('"spConfig":');
      const labels = new Map(
        valuesIn(at(config, 'attributes'))
          .flatMap((attribute) => listIn(at(attribute, 'options')))
          .map((option) => [at(option, 'id'), at(option, 'label')]),
      );
      return {
        initial: 'range',
        variants: Object.keys(at(config, 'optionPrices') ?? {}).map((id) => {
          const optionIds = valuesIn(at(config, `index.${id}`));
          return {
            id,
            price: at(config, `optionPrices.${id}.finalPrice.amount`),
            listPrice: at(config, `optionPrices.${id}.oldPrice.amount`),
            sku: at(config, `sku.${id}`),
            options: optionIds.map((optionId) => labels.get(optionId)),
            optionIds,
          };
        }),
      };
    },
  },
  {
    name: 'PrestaShop',
    read(page) {
      // It holds the selected combination alone, and is replaced when the shopper picks another.
      const product = page.attribute('#product-details', 'data-product');
      if (!product) return undefined;
      return {
        name: at(product, 'name'),
        url: at(product, 'link'),
        isPartial: true,
        variants: [
          {
            price: at(product, 'price_amount'),
            listPrice: at(product, 'price_without_reduction'),
            sku: at(product, 'reference'),
            options: valuesIn(at(product, 'attributes')).map((attribute) => at(attribute, 'name')),
          },
        ],
      };
    },
  },
  {
    name: 'Squarespace',
    read(page) {
      if (!page.document.head?.querySelector('[data-name=static-context]')) return undefined;
      const context = page.after('Static.SQUARESPACE_CONTEXT =');
      const variants = listIn(at(context, 'product.variants'));
      return {
        name: at(context, 'item.title'),
        currency: at(variants[0], 'price.currencyCode'),
        initial: 'range',
        variants: variants.map((variant) => ({
          id: at(variant, 'id'),
          price: at(variant, at(variant, 'onSale') ? 'salePrice.decimalValue' : 'price.decimalValue'),
          listPrice: at(variant, 'price.decimalValue'),
          available: at(variant, 'stock.unlimited') === true || Number(at(variant, 'stock.quantity')) > 0,
          sku: at(variant, 'sku'),
          options: valuesIn(at(variant, 'attributes')),
        })),
      };
    },
  },
];
