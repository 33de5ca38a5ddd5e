import { offerUrl, pageKey, variantInUrl } from '../offer';
import { remembered } from './remembered';

const PAGE_PARAMETER =
  /^(?:_?pgn?|p|paged?|page_?(?:no|num(?:ber)?|index)|current_?page|product-page|seite|pagina|strona|offset|start)=\d+$/i;
const PAGE_SEGMENT = /\/(?:page|seite|pagina)[/-]\d+\/?$/i;
/** Parameters by which a row's link says where in the list it stood. */
const PLACE_PARAMETER = /^(?:pos(?:ition)?|rank|index|idx|slot|sr|qid|page|sort|list_?(?:id|name|pos(?:ition)?))=/i;

function without(url: URL, unwanted: RegExp): string {
  const pairs = url.search.slice(1).split('&');
  url.search = pairs.filter((pair) => !unwanted.test(pair)).join('&');
  return url.href;
}

/** The cleaned address of a list's first page, given that of any of its pages. */
export function firstPageOf(address: string): string {
  const url = new URL(offerUrl(address));
  // WordPress names a whole page so.
  if (url.pathname === '/' && /[?&]p=/.test(url.search)) return url.href;
  url.pathname = url.pathname.replace(PAGE_SEGMENT, '/');
  return without(url, PAGE_PARAMETER);
}

function withoutPlace(address: string): string {
  if (!address.includes('?')) return address;
  const url = new URL(address);
  const pathNamesRow = /[-\d]/.test(url.pathname) || /[?&]\w*id=/i.test(url.search);
  return pathNamesRow ? without(url, PLACE_PARAMETER) : address;
}

/** Equal for a row's links from any place in any list. */
export const rowAddress = remembered((address) => `${pageKey(withoutPlace(address))} ${variantInUrl(address)}`);

/** Enough to tell whether two lists share a row. */
export function handleOf({ url, name }: { url: string | null; name: string | null }): string {
  return url ? rowAddress(url) : (name ?? '');
}
