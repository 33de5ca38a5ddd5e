import { type Product, productsOf } from '@/lib/core/groups';
import type { ProductState } from '@/lib/core/product-state';
import type { Watch } from '@/lib/core/watch';
import { atomically, db } from './database';
import { getWatch, listWatches, updateWatches } from './watches';

export type Link = Pick<Watch, 'id' | 'linkId' | 'unlinked'>;

/** The products of these watches, which need not be stored. All that share a key are read, since any may rule a pair out. */
async function productsAround(watches: Watch[]): Promise<Product[]> {
  const found = new Map(watches.map((watch) => [watch.id, watch]));
  const asked = new Set<string>();
  for (let fresh = watches; fresh.length > 0; ) {
    const keys = [...new Set(fresh.flatMap(({ groupKeys }) => groupKeys))].filter((key) => !asked.has(key));
    for (const key of keys) asked.add(key);
    // One read for each key is several times faster than `anyOf`, which walks a cursor.
    const holders = await Promise.all(keys.map((key) => db.watches.where('groupKeys').equals(key).toArray()));
    fresh = holders.flat().filter(({ id }) => !found.has(id));
    for (const watch of fresh) found.set(watch.id, watch);
  }
  const given = new Set(watches);
  return productsOf([...found.values()]).filter((product) => product.some((offer) => given.has(offer)));
}

export async function productAround(watch: Watch): Promise<Product> {
  return (await productsAround([watch]))[0] as Product;
}

export async function productsWith(ids: string[]): Promise<Product[]> {
  return productsAround((await db.watches.bulkGet(ids)).filter((watch) => watch !== undefined));
}

export async function productWith(id: string): Promise<Product | null> {
  const watch = await getWatch(id);
  return watch ? productAround(watch) : null;
}

/** Given a limit, only the products of the newest watches. */
export async function listProducts(limit?: number): Promise<Product[]> {
  return limit === undefined ? productsOf(await listWatches()) : productsAround(await listWatches(limit));
}

export const idsOf = (watches: Watch[]): string[] => watches.map(({ id }) => id);

export async function updateProductState(
  offers: Watch[],
  change: (state: ProductState) => Partial<ProductState>,
): Promise<void> {
  await updateWatches(idsOf(offers), ({ product }) => ({ product: { ...product, ...change(product) } }));
}

/** Returns the links as they were. */
async function bind(watches: Watch[]): Promise<Link[]> {
  const linkId = crypto.randomUUID();
  await updateWatches(idsOf(watches), () => ({ linkId }));
  return watches.map(({ id, linkId, unlinked }) => ({ id, linkId, unlinked }));
}

/** Joins the products of each set of watches. Returns what `restoreLinks` needs to undo it. */
export function linkWatches(sets: string[][]): Promise<Link[]> {
  return atomically(async () => {
    const before: Link[] = [];
    for (const ids of sets) before.unshift(...(await bind((await productsWith(ids)).flat())));
    return before;
  });
}

/** Takes a watch out of its product. The rest stay together, even where it was what joined them, and keep the baskets. */
export function unlinkWatch(id: string): Promise<Link[]> {
  return atomically(async () => {
    const product: Watch[] = (await productWith(id)) ?? [];
    const [watch, rest] = [product.find((offer) => offer.id === id), product.filter((offer) => offer.id !== id)];
    if (!watch || rest.length === 0) return [];
    await updateProductState(rest, ({ baskets }) => ({ baskets: { ...watch.product.baskets, ...baskets } }));
    await updateProductState([watch], ({ notSameAs }) => ({ baskets: {}, notSameAs: [...notSameAs, ...idsOf(rest)] }));
    await updateWatches([id], () => ({ linkId: null, unlinked: true }));
    return [{ id, linkId: watch.linkId, unlinked: watch.unlinked }, ...(await bind(rest))];
  });
}

export function restoreLinks(links: Link[]): Promise<void> {
  return atomically(async () => {
    for (const { id, ...link } of links) await updateWatches([id], () => link);
  });
}

/** The watches of each set are never again suggested as one product. */
export function dismissSuggestions(sets: string[][]): Promise<void> {
  return atomically(async () => {
    for (const ids of sets) {
      await updateWatches(ids, ({ id, product }) => ({
        product: {
          ...product,
          notSameAs: [...new Set([...product.notSameAs, ...ids.filter((other) => other !== id)])],
        },
      }));
    }
  });
}
