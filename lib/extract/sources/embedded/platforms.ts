import { parseJson } from '../schema-org/json';
import { readMagento } from './magento';
import type { RawProduct } from './raw-product';
import type { PageData } from './scripts';
import { readShopify, shopifyCountry } from './shopify';
import { at, listIn, valuesIn } from './untyped';
import { readWooCommerce } from './woocommerce';

/** What is known of one shop platform. To add a platform, add it to `PLATFORMS`. */
export interface Platform {
  name: string;
  /** Runs on every page, so it looks for a cheap sign of the platform before it searches the scripts. */
  read(page: PageData, url: URL): RawProduct | undefined;
  /** The country that the page is priced for, where the platform prices one address for several. */
  country?(page: PageData): string | undefined;
}

export const PLATFORMS: Platform[] = [
  { name: 'Shopify', read: readShopify, country: shopifyCountry },
  { name: 'WooCommerce', read: readWooCommerce },
  { name: 'Magento', read: readMagento },
  {
    name: 'PrestaShop',
    read(page) {
      // It holds the selected combination alone, and is replaced when the shopper picks another.
      const product = parseJson(page.own('#product-details')?.getAttribute('data-product') ?? '');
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
          groups: Object.keys(at(variant, 'attributes') ?? {}),
        })),
      };
    },
  },
];
