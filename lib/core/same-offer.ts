import { namesOtherModel } from './changed-name';
import { hasChosen, optionsKey } from './chosen-options';
import { hasPageForEachVariant } from './marketplaces';
import { namesLabel } from './named-options';
import { nameLikeness, plainName, wordsOf } from './names';
import { type Offer, offerKey, pageKey, variantInUrl } from './offer';
import { PLACEHOLDER, plainGtin } from './product-keys';
import { isSamePage, namesOtherProduct, sharesNumber, slugOf } from './same-page';

/** `unproven`: nothing contradicts the watch, but the page has options chosen that it has no record of. */
export type OfferMatch = 'same' | 'unproven' | 'other-variant' | 'other-product';

const SAME_PAGE_LIKENESS = 0.6;
/** A rewritten title keeps its brand and something more. A new product at an old address rarely does. */
const REWRITTEN_SHARED_WORDS = 3;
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
  // A family's address leads to one of its sizes, which has an id of its own.
  if (after.hostname === before.hostname && hasPageForEachVariant(to)) return true;
  const keepsQuery = [...before.searchParams].every(
    ([name, value]) => (after.searchParams.get(name) ?? value) === value,
  );
  const slug = slugOf(before);
  // A number earlier in the path may be a category's.
  return (
    keepsQuery &&
    slug !== '' &&
    (isSamePage(before, after) || sharesNumber(new URL(`./${slug}`, before.origin), after, 4))
  );
}

/** Where a page shows no code, the reader gives the number in its address, which may even be a category's. */
function hasAddressForSku({ url, sku }: Offer): boolean {
  const { pathname, search } = new URL(url);
  return sku !== null && `${pathname}${search}`.match(/\d{4,}/g)?.includes(sku) === true;
}

function isRewrittenTitle(before: string, after: string): boolean {
  const words = wordsOf(after);
  const weighty = [...wordsOf(before)].filter((word) => words.has(word) && (word.length > 3 || /\d/.test(word)));
  return weighty.length >= REWRITTEN_SHARED_WORDS;
}

function isSameProduct(watched: Offer, shown: Offer): boolean {
  // Choosing an option may change the query, by any name.
  const keyOf = ({ url }: Offer): string => pageKey(watched.options.length > 0 ? (url.split(/[?#]/)[0] ?? url) : url);
  const hasMoved = keyOf(watched) !== keyOf(shown) || namesOtherProduct(new URL(watched.url), new URL(shown.url));
  if (watched.pageName === null) return !hasMoved || keepsProductInAddress(watched.url, shown.url);
  if (codesAgree(watched.gtin, shown.gtin, plainGtin)) return true;
  const isNamedAlike =
    !watched.pageName || !shown.pageName || nameLikeness(watched.pageName, shown.pageName) >= SAME_PAGE_LIKENESS;
  if (codesAgree(watched.sku, shown.sku)) {
    return !hasMoved || !hasAddressForSku(shown) || isNamedAlike || keepsProductInAddress(watched.url, shown.url);
  }
  // A successor often has nearly the same name, so after a redirect only the very same one will do.
  if (hasMoved) return agree(watched.pageName, shown.pageName) === true && codesAgree(watched.mpn, shown.mpn) !== false;
  if (namesOtherModel(watched.pageName, shown.pageName ?? '')) return false;
  return isNamedAlike || isRewrittenTitle(watched.pageName, shown.pageName ?? '');
}

/** Two sellers' codes do not compare. Nor does the address's number with a code that only a script shows. */
function skusAgree(a: Offer, b: Offer): boolean | null {
  const shapeOf = ({ sku }: Offer): string | undefined => sku?.replace(/\d/g, '0');
  const areOfTwoKinds = hasAddressForSku(a) !== hasAddressForSku(b) && shapeOf(a) !== shapeOf(b);
  return areOfTwoKinds || agree(a.seller, b.seller) === false ? null : codesAgree(a.sku, b.sku);
}

function showsChosenVariant(chosen: string, shown: Offer): boolean {
  // A shop keeps the id of a withdrawn variant in the address, and shows its default one.
  const areBothIds = [chosen, shown.variantId ?? ''].every((id) => PLATFORM_ID.test(id));
  return !chosen || chosen === shown.variantId || (chosen === variantInUrl(shown.url) && !areBothIds);
}

function matchOptions(watched: Offer, shown: Offer): OfferMatch {
  const ids = agree(watched.variantId, shown.variantId, String);
  const groups = shown.options.map(({ group, label }) => ({
    name: group,
    values: [{ label, isChosen: true, isSoldOut: false }],
  }));
  if (optionsKey(watched.options) === optionsKey(shown.options)) return ids === false ? 'unproven' : 'same';
  if (groups.length > watched.options.length && hasChosen(groups, watched.options)) return ids ? 'same' : 'unproven';
  if (!ids) return 'other-variant';
  // An id that only repeats the address stays there when the shop shows another option instead.
  const isPageId = shown.variantId !== variantInUrl(shown.url) || PLATFORM_ID.test(shown.variantId ?? '');
  if (!isPageId) return 'other-variant';
  return groups.length === 0 ? 'same' : 'unproven';
}

function matchWords(words: string, watched: Offer, shown: Offer): boolean {
  if (shown.options.length > 0) return shown.options.every(({ label }) => namesLabel(words, label));
  return (shown.variant ? agree(words, shown.variant) : skusAgree(watched, shown)) === true;
}

function matchVariant(watched: Offer, shown: Offer): OfferMatch {
  const sameIf = (holds: boolean): OfferMatch => (holds ? 'same' : 'other-variant');
  const chosen = variantInUrl(watched.url);
  if (watched.pageName === null) return sameIf(showsChosenVariant(chosen, shown));
  if ((watched.condition ?? 'new') !== (shown.condition ?? 'new')) return 'other-variant';
  if (watched.options.length > 0) return matchOptions(watched, shown);
  if (watched.variantId) return sameIf(watched.variantId === shown.variantId);
  if (watched.variant && !hasPageForEachVariant(watched.url))
    return sameIf(matchWords(watched.variant, watched, shown));
  if (chosen !== variantInUrl(shown.url)) return 'other-variant';
  // A product's own code may give way to that of its first option.
  if (shown.options.length > 0) return 'unproven';
  return sameIf(codesAgree(watched.gtin, shown.gtin, plainGtin) ?? skusAgree(watched, shown) ?? true);
}

/** Whether a page still shows the offer that is watched. */
export function matchOffer(watched: Offer, shown: Offer): OfferMatch {
  return isSameProduct(watched, shown) ? matchVariant(watched, shown) : 'other-product';
}

/** Equal keys are not enough: a shop may give an old address to a new product. */
export function areOneOffer(a: Offer, b: Offer): boolean {
  if (!isSameProduct(a, b)) return false;
  // A list from a file has its options only in words.
  if (a.options.length === 0 || b.options.length === 0)
    return offerKey({ ...a, options: [] }) === offerKey({ ...b, options: [] });
  return (
    pageKey(a.url) === pageKey(b.url) &&
    optionsKey(a.options) === optionsKey(b.options) &&
    matchVariant(a, b) === 'same'
  );
}

/** Whether the first is only an address, not yet read, that could show the offer. */
export function mayLeadTo(address: Offer, offer: Offer): boolean {
  return address.pageName === null && address.sku === null && matchOffer(address, offer) === 'same';
}
