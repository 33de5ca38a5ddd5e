import type { IncomingMessage, ServerResponse } from 'node:http';
import { cards, escapeHtml, type ProductDetails, productPage, shopPage, slugOf } from './product-page';

/** HTML, or a function that answers the request in any way it likes. */
export type Route = string | ((request: IncomingMessage, response: ServerResponse) => unknown);

/** Assign to its fields to change what the shop serves from then on. */
export type Product = ProductDetails & { readonly url: string };

export function sendHtml(response: ServerResponse, html: string, status = 200): void {
  response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' }).end(html);
}

function sendPicture(response: ServerResponse, path: string): void {
  const hue = [...path].reduce((sum, letter) => sum + letter.charCodeAt(0) * 7, 0) % 360;
  response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96"><path d="M0 0h96v96H0z" fill="hsl(${hue} 35% 90%)"/>
<path d="M36 20h24l10 28H51v24h11v5H34v-5h11V48H26z" fill="hsl(${hue} 40% 40%)"/></svg>`,
  );
}

/** One host name of the test web. */
export class Shop {
  readonly origin: string;
  /** Every request that it got, oldest first. */
  readonly requests: { path: string; headers: IncomingMessage['headers'] }[] = [];
  /** While true, it drops every connection. */
  down = false;
  private readonly routes = new Map<string, Route>();

  constructor(host: string, protocol = 'http') {
    this.origin = `${protocol}://${host}`;
  }

  /** Serves a path, in place of what was there, and returns its address. A path with no query matches any query. */
  route(path: string, route: Route): string {
    this.routes.set(path, route);
    return this.origin + path;
  }

  product(details: Partial<ProductDetails> & { path?: string } = {}): Product {
    const name = details.name ?? 'Arc Lamp';
    const path = details.path ?? `/products/${slugOf(name)}`;
    const product: Product = {
      name,
      price: '64.00',
      currency: 'USD',
      locale: 'en-US',
      inStock: true,
      markup: 'json-ld',
      image: `${this.origin}/images/${slugOf(name)}.svg`,
      ...details,
      url: this.route(path, (_request, response) => sendHtml(response, productPage(product))),
    };
    return product;
  }

  /** Serves a category page of products that live at their default paths, and returns its address. */
  listing(title: string, products: Product[]): string {
    return this.route(`/collections/${slugOf(title)}`, (_request, response) =>
      sendHtml(response, shopPage(title, `<h1>${escapeHtml(title)}</h1>${cards(products)}`)),
    );
  }

  answer(request: IncomingMessage, response: ServerResponse): void {
    const { pathname, search } = new URL(request.url ?? '/', this.origin);
    this.requests.push({ path: pathname + search, headers: request.headers });
    const route = this.routes.get(pathname + search) ?? this.routes.get(pathname);
    if (this.down) response.destroy();
    else if (typeof route === 'string') sendHtml(response, route);
    else if (route) route(request, response);
    else if (pathname.startsWith('/images/')) sendPicture(response, pathname);
    else sendHtml(response, shopPage('Page not found', '<h1>Page not found</h1>'), 404);
  }
}
