import {
  ACTION_PARAMETER,
  ACTION_SEGMENT,
  ACTION_VALUE,
  ACTION_VERB,
  CART_SEGMENT,
  COMMAND_PARAMETER,
  DISPLAY_PARAMETER,
  LOGIN_PARAMETER,
  PLATFORM_ADDRESSES,
  PRODUCT_SEGMENT,
  PRODUCT_SLUG,
  REDIRECT_PATH,
  REFERENCE_PARAMETER,
  TRACKING_PARAMETER,
  VARIANT_PARAMETER,
} from './address-rules';
import { chosenIn, describeOptions, optionsKey } from './chosen-options';
import { hasPageForEachVariant } from './marketplaces';
import type { Reading } from './reading';
import type { Watch } from './watch';

/** What tells one offer from another. */
export type Offer = Pick<
  Watch,
  'url' | 'variantId' | 'options' | 'variant' | 'condition' | 'pageName' | 'brand' | 'seller' | 'sku' | 'gtin' | 'mpn'
>;

export function offerOf({ url, variantId, options: groups, fields }: Reading): Offer {
  const options = chosenIn(groups);
  return {
    url: offerUrl(url),
    variantId,
    options,
    variant: describeOptions(options) || (fields.variant?.value ?? null),
    condition: fields.condition?.value ?? null,
    pageName: fields.name?.value ?? '',
    brand: fields.brand?.value ?? null,
    seller: fields.seller?.value ?? null,
    sku: fields.sku?.value ?? null,
    gtin: fields.gtin?.value ?? null,
    mpn: fields.mpn?.value ?? null,
  };
}

/** A shop's name: its host, without "www.". */
export function shopOf(url: string): string {
  return new URL(url).hostname.replace(/^www\./, '');
}

/** The permission that reading this address takes. */
export function sitePattern(url: string): string {
  const { protocol, hostname } = new URL(url);
  return `${protocol}//${hostname}/*`;
}

function isUnwanted([name, value]: [string, string], url: URL): boolean {
  const pathNamesProduct = /[-\d]/.test(url.pathname.split('/').findLast(Boolean) ?? '');
  if (REFERENCE_PARAMETER.test(name)) return pathNamesProduct || !/^(?=.*\d).{1,20}$/.test(value);
  if (COMMAND_PARAMETER.test(name)) return ACTION_VALUE.test(value);
  return [TRACKING_PARAMETER, LOGIN_PARAMETER, ACTION_PARAMETER].some((rule) => rule.test(name));
}

/** Where a sponsored link leads on its own site. Following the link itself would count as a click on an advert. */
function unwrapped(url: URL): URL {
  if (!REDIRECT_PATH.test(url.pathname)) return url;
  const staysInShop = (value: string): boolean =>
    /^(?:\/[\w%]|https?:\/\/)/.test(value) &&
    URL.canParse(value, url) &&
    shopOf(new URL(value, url).href) === shopOf(url.href);
  const [, target] =
    [...url.searchParams].find(([name, value]) => !/^ref|^from/i.test(name) && staysInShop(value)) ?? [];
  return target ? unwrapped(new URL(target, url)) : url;
}

/** A fragment with a path or a value in it is a script's route or a variant. Any other is a place on the page. */
function keptFragment(url: URL): string {
  const [route = '', routeQuery = ''] = url.hash.split('?');
  const isValues = /^#[^/]*=/.test(route);
  const kept = isValues ? keptQuery(url, route.slice(1)) : route.includes('/') ? route : '';
  const query = kept && keptQuery(url, routeQuery);
  return query ? `${kept}?${query}` : kept;
}

// Setting a part parses the whole address again, and a list has thousands. So only parts that are there are set.
function cleaned(address: string): URL {
  const url = unwrapped(new URL(address));
  const { href, hostname } = url;
  if (href.includes('@')) Object.assign(url, { username: '', password: '' });
  if (href.includes(';')) url.pathname = url.pathname.replace(/;jsessionid=[^/]*/i, '');
  if (href.includes('#')) url.hash = keptFragment(url);

  const platform = PLATFORM_ADDRESSES.find(({ host, pattern }) => host.test(hostname) && pattern.test(url.pathname));
  if (platform) url.pathname = url.pathname.replace(platform.pattern, platform.path);
  if (href.includes('?')) url.search = keptQuery(url, url.search.slice(1), platform?.parameters);
  return url;
}

/** The address to store: what identifies the offer, and nothing that tracks, signs in or acts. */
export function offerUrl(address: string): string {
  return cleaned(address).href;
}

// Filters the text itself: writing it out again would change a value that is not in UTF-8.
function keptQuery(url: URL, query: string, only?: string[]): string {
  const isKept = (pair: string): boolean =>
    [...new URLSearchParams(pair)].some((entry) => (only ? only.includes(entry[0]) : !isUnwanted(entry, url)));
  return query.split('&').filter(isKept).join('&');
}

/** Whether the address is of a cart, checkout or account, where a request could act. */
export function isActionUrl(url: string): boolean {
  // Unlike decodeURIComponent, this survives a stray percent sign.
  const path = new URLSearchParams(`path=${new URL(url).pathname.replaceAll('&', '%26')}`).get('path') ?? '';
  const segments = path
    .split('/')
    .filter(Boolean)
    .map((segment) => segment.replace(/\.\w{2,4}$/, ''));
  const endsInName = PRODUCT_SLUG.test(segments.at(-1) ?? '') && !segments.some((segment) => ACTION_VERB.test(segment));
  // A basket can also be a product, or the category of one.
  const namesGoods = (index: number): boolean =>
    index > 0 && (endsInName || PRODUCT_SEGMENT.test(segments[index - 1] ?? ''));
  return segments.some(
    (segment, index) => ACTION_SEGMENT.test(segment) || (CART_SEGMENT.test(segment) && !namesGoods(index)),
  );
}

/** Equal for all addresses of one product page, whichever variant they choose. */
export function pageKey(address: string): string {
  const { port, pathname, search, hash } = cleaned(address);
  const identifies = (pair: string): boolean =>
    pair !== '' && ![VARIANT_PARAMETER, DISPLAY_PARAMETER].some((rule) => rule.test(pair.split('=')[0] ?? ''));
  const query = search.slice(1).split('&').filter(identifies).sort().join('&');
  return `${shopOf(address)}${port && `:${port}`}${pathname.replace(/\/$/, '')}${query && `?${query}`}${hash}`;
}

/** The variant that an address chooses, or "". */
export function variantInUrl(url: string): string {
  if (!url.includes('?')) return '';
  const chosen = [...new URL(url).searchParams].filter(([name]) => VARIANT_PARAMETER.test(name));
  return chosen
    .sort()
    .map(([, value]) => value)
    .join(',');
}

/** Starts with the page's key and a space, so that one index finds both an offer and all offers of a page. */
export function offerKey({ url, variantId, options, variant, sku, condition }: Offer): string {
  const chosen = options.length > 0 ? `${variantId ?? ''}=${optionsKey(options)}` : variantId;
  const words = hasPageForEachVariant(url) ? null : variant;
  return `${pageKey(url)} ${chosen || variantInUrl(url) || words || sku || ''} ${condition ?? 'new'}`;
}

/** Equal for two links to the same page and variant. */
export function linkKey(url: string): string {
  return `${pageKey(url)} ${variantInUrl(url)}`;
}
