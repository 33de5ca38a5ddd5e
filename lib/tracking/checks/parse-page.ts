import { detect } from 'chardet';

const SAMPLE_BYTES = 64 * 1024;

/** XMLHttpRequest finds a declared encoding as a tab would, which DOMParser cannot. It runs no script and loads nothing. */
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

/** Parses a page in the encoding that it declares, or else in the one that its bytes suggest, as a tab does. */
export async function parsePage(body: Blob, contentType: string): Promise<Document> {
  const page = await parse(body, contentType);
  const isDeclared = /charset/i.test(contentType) || page.querySelector('meta[charset],meta[content*=charset i]');
  if (isDeclared || !page.documentElement.textContent.includes('\uFFFD')) return page;
  const bytes = new Uint8Array(await body.arrayBuffer());
  // The start of a page is often all code, which tells nothing.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1024);
  return parse(body, `text/html; charset=${detect(bytes.subarray(start, start + SAMPLE_BYTES)) ?? 'windows-1252'}`);
}
