import { SECOND } from '@/lib/core/time';

export const TIMEOUT = 20 * SECOND;
const MAX_BYTES = 20 * 1024 * 1024;

export interface Reply {
  status: number;
  retryAfter: string | null;
  /** After redirects. */
  url: string;
}

export type Download = (Reply & { document: Document }) | { failure: 'offline' | 'gone' | 'error' };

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

/** XMLHttpRequest finds a document's encoding as a tab would, which DOMParser cannot. It runs no script and loads nothing. */
async function parse(body: Blob, contentType: string): Promise<Document> {
  const request = new XMLHttpRequest();
  const url = URL.createObjectURL(body);
  request.open('GET', url);
  request.responseType = 'document';
  request.overrideMimeType(contentType.replace(/^[^;]*/, 'text/html'));
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send();
  });
  URL.revokeObjectURL(url);
  return request.responseXML ?? document.implementation.createHTMLDocument();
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
    // A redirect to a site that we may not read fails just as a dead connection does.
    const first = await fetch(url, { ...options, method: 'HEAD', redirect: 'manual' }).catch(() => null);
    return { failure: first?.type === 'opaqueredirect' ? 'gone' : 'offline' };
  }
  const body = await new Response(response.body?.pipeThrough(limited())).blob().catch(() => null);
  if (!body) return { failure: 'error' };
  const { status, headers } = response;
  return {
    status,
    retryAfter: headers.get('Retry-After'),
    url: response.redirected ? response.url : url,
    document: await parse(body, headers.get('Content-Type') ?? ''),
  };
}
