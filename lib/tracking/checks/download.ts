import { SECOND } from '@/lib/core/time';
import { isCutOff } from './cut-off';
import { parsePage } from './parse-page';

export const TIMEOUT = 20 * SECOND;
/** Anything else is a file. Some servers name no type at all. */
const PAGE_TYPE = /^(?:text\/|application\/xhtml|$)/i;
const SCRIPTS = 'script:not([type*=json i]),[onload]';
const MAX_BYTES = 20 * 1024 * 1024;

export interface Reply {
  status: number;
  retryAfter: string | null;
  /** After redirects. */
  url: string;
}

export type Download =
  (Reply & { document: Document; hasScripts: boolean }) | { failure: 'offline' | 'gone' | 'error' | 'cut-off' };

function limited(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new RangeError('The page is too large.');
      controller.enqueue(chunk);
    },
  });
}

/** Fetches a page within the limits of time and size. Needs a DOM. */
export async function download(url: string, withCookies: boolean): Promise<Download> {
  const options: RequestInit = {
    credentials: withCookies ? 'include' : 'omit',
    cache: 'no-store',
    headers: { Accept: 'text/html,application/xhtml+xml' },
    signal: AbortSignal.timeout(TIMEOUT),
  };
  const response = await fetch(url, options).catch(() => null);
  if (!response) {
    // A redirect to a site that we may not read, to an address that acts, or in a circle fails as a dead connection does.
    const first = await fetch(url, { ...options, method: 'HEAD', redirect: 'manual' }).catch(() => null);
    return { failure: first?.type === 'opaqueredirect' ? 'gone' : 'offline' };
  }
  const contentType = response.headers.get('Content-Type') ?? '';
  if (response.ok && !PAGE_TYPE.test(contentType)) {
    await response.body?.cancel();
    return { failure: 'error' };
  }
  const body = await new Response(response.body?.pipeThrough(limited())).blob().catch(() => null);
  if (!body) return { failure: 'error' };
  if (response.ok && isCutOff(await body.text())) return { failure: 'cut-off' };
  const { status, headers } = response;
  const document = await parsePage(body, contentType);
  return {
    status,
    retryAfter: headers.get('Retry-After'),
    url: response.redirected ? response.url : url,
    document,
    hasScripts: document.querySelector(SCRIPTS) !== null,
  };
}
