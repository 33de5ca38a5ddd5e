import { afterAll, beforeAll } from 'vitest';
import type { Rig } from '@/tests/e2e/support/rig';
import { until } from '@/tests/e2e/support/ui';
import { slugOf } from '@/tests/shop/product-page';
import { type Server, startEverShop } from './server';

interface Terms {
  price: number;
  /** Zero sells it out. */
  qty?: number;
}

export interface ProductInput extends Terms {
  name: string;
  categoryId?: number;
}

export interface EverProduct {
  url: string;
  change(terms: Partial<Terms>): Promise<void>;
  remove(): Promise<void>;
}

/** The options of the `color` attribute that a new shop has. */
const COLOUR_IDS = { White: '1', Black: '2', Yellow: '3' };
type Colour = keyof typeof COLOUR_IDS;

/** A real EverShop, run through its admin API, which allows 120 calls a minute. */
export class EverShop {
  server!: Server;
  private token = '';

  get origin(): string {
    return this.server.origin;
  }

  async start(): Promise<void> {
    this.server = await startEverShop();
    this.token = (await this.call<{ accessToken: string }>('POST', 'user/tokens', this.server.admin)).accessToken;
  }

  async addCategory(name: string): Promise<{ id: number; url: string }> {
    const texts = { name, url_key: slugOf(name), meta_title: name, meta_description: name, description: [] };
    const made = await this.call<{ category_id: number }>('POST', 'categories', {
      ...texts,
      status: 1,
      include_in_nav: 1,
      show_products: 1,
    });
    return { id: made.category_id, url: `${this.origin}/${slugOf(name)}` };
  }

  async addProduct(input: ProductInput, colour?: Colour): Promise<EverProduct & { uuid: string }> {
    const { name, price, qty = 10, categoryId: category_id } = input;
    const key = slugOf(`${name} ${colour ?? ''}`);
    const { uuid } = await this.call<{ uuid: string }>('POST', 'products', {
      ...{ name, price, qty, category_id, sku: key.toUpperCase(), url_key: key },
      ...{ status: 1, visibility: 1, manage_stock: 1, stock_availability: 1, group_id: 1, weight: 1, package_id: 1 },
      attributes: colour ? [{ attribute_code: 'color', value: COLOUR_IDS[colour] }] : [],
    });
    return {
      uuid,
      url: await this.addressOf(uuid),
      // Without its category, a changed product moves to another address.
      change: (terms) => this.call('PATCH', `products/${uuid}`, { ...terms, category_id }),
      remove: () => this.call('DELETE', `products/${uuid}`),
    };
  }

  /** One product in several colours, at these prices. */
  async addInColours<Chosen extends Colour>(
    name: string,
    prices: Record<Chosen, number>,
  ): Promise<Record<Chosen, EverProduct>> {
    const group = await this.call<{ uuid: string }>('POST', 'variantGroups', {
      attribute_codes: ['color'],
      attribute_group_id: 1,
    });
    const products = {} as Record<Chosen, EverProduct>;
    for (const colour of Object.keys(prices) as Chosen[]) {
      const product = await this.addProduct({ name, price: prices[colour] }, colour);
      await this.call('POST', `variantGroups/${group.uuid}/items`, { product_id: product.uuid });
      products[colour] = product;
    }
    return products;
  }

  /** The shop gives a product its readable address a moment after making it. */
  private addressOf(uuid: string): Promise<string> {
    return until(async () => {
      const [path] = await this.server.query(`select request_path from url_rewrite where entity_uuid = '${uuid}'`);
      return path && this.origin + path;
    }, 'a product’s address');
  }

  private async call<Answer = void>(method: string, path: string, body?: object): Promise<Answer> {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${this.token}` };
    const response = await fetch(`${this.origin}/api/${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()).data;
  }
}

/** One shop for a test file, which the rig's browser may reach. */
export function useEverShop(rig: Rig): EverShop {
  const shop = new EverShop();
  beforeAll(async () => {
    await shop.start();
    rig.web.allow(shop.origin);
  });
  afterAll(() => shop.server?.stop());
  return shop;
}
