import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { selfSigned } from './certificate';
import { Shop } from './shop';

export const BROWSER_SERVICES = 'browser-services.invalid';

/**
 * All the web that a test browser can reach: its proxy. It answers for the test's shops, passes requests on to the
 * loopback servers that the test allowed, and refuses the rest. No page, worker or offscreen document can go around it.
 */
export class Web {
  /** Every address that the browser asked for, oldest first. */
  readonly traffic: string[] = [];
  /** Those that belong to no shop and no allowed server. */
  readonly strays: string[] = [];
  private readonly shops = new Map<string, Shop>();
  private readonly allowed = new Set<string>();
  private readonly server = createServer((request, response) => this.answer(request, response));

  /** Starts to listen, and returns the port. */
  async open(): Promise<number> {
    this.server.on('connect', (request, socket) => {
      const shop = this.shops.get(new URL(`https://${request.url}`).host);
      if (shop?.origin.startsWith('https:')) {
        socket.on('error', () => socket.destroy()).write('HTTP/1.1 200 OK\r\n\r\n');
        return void createSecureServer(selfSigned(), (inner, response) => this.answer(inner, response)).emit(
          'connection',
          socket,
        );
      }
      this.traffic.push(`https://${request.url}`);
      // Browsers try a shop's pictures over https first.
      if (!shop) this.strays.push(`https://${request.url}`);
      socket.destroy();
    });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return (this.server.address() as AddressInfo).port;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  shop(host: string, protocol?: 'https'): Shop {
    const shop = this.shops.get(host) ?? new Shop(host, protocol);
    this.shops.set(host, shop);
    return shop;
  }

  /** Lets the browser reach a server that the test started on loopback. */
  allow(url: string): void {
    this.allowed.add(new URL(url).host);
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const url = new URL(request.url ?? '/', `http://${request.headers.host}`);
    if (url.host === BROWSER_SERVICES) return void response.destroy();
    this.traffic.push(url.href);
    const shop = this.shops.get(url.host);
    if (shop) shop.answer(request, response);
    else if (this.allowed.has(url.host)) passOn(url, request, response);
    else {
      this.strays.push(url.href);
      response.destroy();
    }
  }
}

function passOn(url: URL, request: IncomingMessage, response: ServerResponse): void {
  const options = { hostname: '127.0.0.1', method: request.method, headers: request.headers, agent: false };
  const onward = forward(url, options, (reply) => {
    reply.on('error', () => response.destroy()).pipe(response.writeHead(reply.statusCode ?? 502, reply.headers));
  });
  request.pipe(onward.on('error', () => response.destroy()));
  response.on('close', () => onward.destroy());
}
