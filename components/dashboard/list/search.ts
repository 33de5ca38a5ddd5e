import type { Watch } from '@/lib/core/watch';

/** Without case and accents, so that "creme" finds "Crème". */
function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

// Folding is most of what a search costs, and it would be done again at every key.
const searchTexts = new WeakMap<Watch, string>();

function searchTextOf(watch: Watch): string {
  const { name, pageName, variant, shop, brand, sku, gtin, mpn, notes, tags } = watch;
  const text =
    searchTexts.get(watch) ?? folded([name, pageName, variant, shop, brand, sku, gtin, mpn, notes, ...tags].join(' '));
  searchTexts.set(watch, text);
  return text;
}

/** A test of whether some offers, between them, have every word of a search. */
export function matcherOf(search: string): (offers: Watch[]) => boolean {
  const words = folded(search).split(/\s+/).filter(Boolean);
  return (offers) => words.every((word) => offers.some((offer) => searchTextOf(offer).includes(word)));
}
