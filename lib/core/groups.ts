import { areOtherOptions } from './other-option';
import type { Watch } from './watch';

/** The watches of one product, oldest first. */
export type Product = [Watch, ...Watch[]];

/** A code that more watches than this share is a shop's filler. */
const MOST_OFFERS = 40;
/** The kinds of `groupKeys`, the surest first. */
const KINDS = ['link:', 'gtin:', 'mpn:'];

const byAge = (a: Watch, b: Watch): number => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1);

/** The sets of groups that a shared code joins. A group that would fit two different options joins neither. */
function joinedByCode(groups: Watch[][]): Watch[][][] {
  const fits = groups.map((group) =>
    groups.flatMap((other, index) =>
      other === group || !group.some((a) => other.some((b) => areOtherOptions(a, b))) ? [index] : [],
    ),
  );
  const isClear = fits.map((mates) => mates.every((a) => mates.every((b) => fits[a]?.includes(b))));
  const clear = groups.flatMap((group, index) => (isClear[index] ? [{ group, mates: fits[index]?.join() }] : []));
  return [...Map.groupBy(clear, ({ mates }) => mates).values()].map((set) => set.map(({ group }) => group));
}

/** Sorts watches into products: by the user's links, and by the codes that their shops publish. */
export function productsOf(watches: Watch[]): Product[] {
  const groups = new Map(watches.map((watch) => [watch, [watch]]));
  const holders = Map.groupBy(
    watches.flatMap((watch) => watch.groupKeys.map((key) => ({ key, watch }))),
    ({ key }) => key,
  );
  const shared = [...holders].filter(([, held]) => held.length > 1).sort(([a], [b]) => (a < b ? -1 : 1));
  for (const kind of KINDS) {
    for (const [, held] of shared.filter(([key]) => key.startsWith(kind))) {
      const apart = [...new Set(held.map(({ watch }) => groups.get(watch) as Watch[]))];
      const sets = kind === 'link:' ? [apart] : held.length > MOST_OFFERS ? [] : joinedByCode(apart);
      for (const joined of sets.map((set) => set.flat())) for (const watch of joined) groups.set(watch, joined);
    }
  }
  return [...new Set(groups.values())].map((group) => group.sort(byAge) as Product);
}
