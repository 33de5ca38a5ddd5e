import type { Product } from '@/lib/core/groups';
import { nameLikeness, wordsOf } from '@/lib/core/names';
import { areOtherOptions } from '@/lib/core/other-option';
import type { Watch } from '@/lib/core/watch';
import { purchaseOf } from './product';

const MIN_LIKENESS = 0.7;
/** A word in more names than this does not help to find a product's like. */
const MOST_HOLDERS = 12;

export interface Suggestion {
  products: [Product, Product];
  likeness: number;
}

const nameOf = (product: Product): string => product.find(({ pageName }) => pageName)?.pageName ?? '';

/** "RTX 4070" and "RTX 4080" are alike in all but what matters. One name may add numbers, but not swap them. */
function numbersDiffer(a: string, b: string): boolean {
  const [few = [], many = []] = [a, b]
    .map((name): string[] => name.match(/\d+/g) ?? [])
    .sort((x, y) => x.length - y.length);
  return few.some((number) => !many.includes(number));
}

function isRuledOut(a: Watch, b: Watch): boolean {
  const isDismissed = a.product.notSameAs.includes(b.id) || b.product.notSameAs.includes(a.id);
  return a.shop === b.shop || isDismissed || areOtherOptions(a, b);
}

function suggestionOf(first: Product, second: Product): Suggestion[] {
  const [a, b] = [nameOf(first), nameOf(second)];
  const likeness = a && b && !numbersDiffer(a, b) ? nameLikeness(a, b) : 0;
  const isLikely = likeness >= MIN_LIKENESS && !first.some((own) => second.some((other) => isRuledOut(own, other)));
  return isLikely ? [{ products: [first, second], likeness }] : [];
}

const likeliestFirst = (a: Suggestion, b: Suggestion): number => b.likeness - a.likeness;

/** Products at other shops whose names are like this one's, the likeliest first. Only the user links them. */
export function suggestFor(product: Product, all: Product[]): Product[] {
  const found = all.flatMap((other) => suggestionOf(product, other));
  return found.sort(likeliestFirst).map(({ products }) => products[1]);
}

/** Pairs that share a rare word, which keeps the work in step with the list's length. */
function pairsIn(products: Product[]): Suggestion[] {
  const uses = products.flatMap((product, index) => [...wordsOf(nameOf(product))].map((word) => ({ word, index })));
  const pairs = new Set<number>();
  for (const holders of Map.groupBy(uses, ({ word }) => word).values()) {
    if (holders.length > MOST_HOLDERS) continue;
    for (const a of holders)
      for (const b of holders) if (a.index < b.index) pairs.add(a.index * products.length + b.index);
  }
  return [...pairs].flatMap((pair) =>
    suggestionOf(products[Math.floor(pair / products.length)] as Product, products[pair % products.length] as Product),
  );
}

/** Sets of products that look like one. Every two in a set are alike, so accepting all sets joins no two options. */
export function suggestSets(all: Product[]): Product[][] {
  const sets = new Map<Product, Product[]>();
  for (const { products } of pairsIn(all.filter((product) => !purchaseOf(product))).sort(likeliestFirst)) {
    const [own = [], other = []] = products.map((product) => sets.get(product) ?? [product]);
    if (own === other || !own.every((a) => other.every((b) => suggestionOf(a, b).length > 0))) continue;
    const joined = [...own, ...other];
    for (const product of joined) sets.set(product, joined);
  }
  return [...new Set(sets.values())];
}
