import { nameLikeness, plainName } from './names';
import { type Offer, offerKey, pageKey, variantInUrl } from './offer';
import { PLACEHOLDER, plainGtin } from './product-keys';

export type OfferMatch = 'same' | 'other-variant' | 'other-product';

const SAME_PAGE_LIKENESS = 0.6;
/** What some platforms end every product's path with. */
const CLOSING_SEGMENT = /^(?:p|details?|index\.html?)$/i;
/** Too long to be a size or a place in a list. */
const PLATFORM_ID = /^\d{8,}$/;

/** Null where either is unknown. */
function agree(a: string | null, b: string | null, plain = plainName): boolean | null {
  return a && b ? plain(a) === plain(b) : null;
}

function codesAgree(a: string | null, b: string | null, plain = plainName): boolean | null {
  return [a, b].some((code) => PLACEHOLDER.test(plain(code ?? ''))) ? null : agree(a, b, plain);
}

/** With nothing but an address to go by, a redirect must keep its naming part, or a long number in it. */
function keepsProductInAddress(from: string, to: string): boolean {
  const [before, after] = [new URL(from), new URL(to)];
  const keepsQuery = [...before.searchParams].every(
    ([name, value]) => (after.searchParams.get(name) ?? value) === value,
  );
  const last = before.pathname.split('/').findLast((segment) => segment && !CLOSING_SEGMENT.test(segment)) ?? '';
  const marks = (text: string): string[] => [...text.split(/[/?&=]/), ...(text.match(/\d{4,}/g) ?? [])];
  return keepsQuery && marks(last).some((mark) => mark !== '' && marks(after.pathname + after.search).includes(mark));
}

/** Where a page shows no code, the reader gives the number in its address, which may even be a category's. */
function hasAddressForSku({ url, sku }: Offer): boolean {
  const { pathname, search } = new URL(url);
  return sku !== null && `${pathname}${search}`.match(/\d{4,}/g)?.includes(sku) === true;
}

function isSameProduct(watched: Offer, shown: Offer): boolean {
  const hasMoved = pageKey(watched.url) !== pageKey(shown.url);
  if (watched.pageName === null) return !hasMoved || keepsProductInAddress(watched.url, shown.url);
  if (codesAgree(watched.gtin, shown.gtin, plainGtin)) return true;
  const isNamedAlike =
    !watched.pageName || !shown.pageName || nameLikeness(watched.pageName, shown.pageName) >= SAME_PAGE_LIKENESS;
  if (codesAgree(watched.sku, shown.sku)) {
    return !hasMoved || !hasAddressForSku(shown) || isNamedAlike || keepsProductInAddress(watched.url, shown.url);
  }
  // A successor often has nearly the same name, so after a redirect only the very same one will do.
  return hasMoved ? agree(watched.pageName, shown.pageName) === true : isNamedAlike;
}

/** One reading of a page may have the address's number, and another a code that a script shows. Those do not compare. */
function skusAgree(a: Offer, b: Offer): boolean | null {
  const shapeOf = ({ sku }: Offer): string | undefined => sku?.replace(/\d/g, '0');
  const areOfTwoKinds = hasAddressForSku(a) !== hasAddressForSku(b) && shapeOf(a) !== shapeOf(b);
  return areOfTwoKinds ? null : codesAgree(a.sku, b.sku);
}

function showsChosenVariant(chosen: string, shown: Offer): boolean {
  // A shop keeps the id of a withdrawn variant in the address, and shows its default one.
  const areBothIds = [chosen, shown.variantId ?? ''].every((id) => PLATFORM_ID.test(id));
  return !chosen || chosen === shown.variantId || (chosen === variantInUrl(shown.url) && !areBothIds);
}

function isSameVariant(watched: Offer, shown: Offer): boolean {
  const chosen = variantInUrl(watched.url);
  if (watched.pageName === null) return showsChosenVariant(chosen, shown);
  if ((watched.condition ?? 'new') !== (shown.condition ?? 'new')) return false;
  if (watched.variantId) return watched.variantId === shown.variantId;
  if (watched.variant) return agree(watched.variant, shown.variant) === true;
  if (chosen !== variantInUrl(shown.url)) return false;
  return codesAgree(watched.gtin, shown.gtin, plainGtin) ?? skusAgree(watched, shown) ?? true;
}

/** Whether a page still shows the offer that is watched. */
export function matchOffer(watched: Offer, shown: Offer): OfferMatch {
  if (!isSameProduct(watched, shown)) return 'other-product';
  return isSameVariant(watched, shown) ? 'same' : 'other-variant';
}

/** Equal keys are not enough: a shop may give an old address to a new product. */
export function areOneOffer(a: Offer, b: Offer): boolean {
  return offerKey(a) === offerKey(b) && isSameProduct(a, b);
}

/** Whether the first is only an address, not yet read, that could show the offer. */
export function mayLeadTo(address: Offer, offer: Offer): boolean {
  return address.pageName === null && address.sku === null && matchOffer(address, offer) === 'same';
}
