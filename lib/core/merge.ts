// How a backup joins what is already here: it adds and fills in, and never takes away.
import { sameMoney } from './money/money';
import type { Observation } from './observation';
import type { ProductState } from './product-state';
import type { Settings } from './settings';
import type { Watch } from './watch';

/** What is here stays, and a backup fills in the rest. */
function mergeProductState(own: ProductState, incoming: ProductState): ProductState {
  return {
    alert: own.alert ?? incoming.alert,
    memory: own.memory,
    baskets: { ...incoming.baskets, ...own.baskets },
    snoozedUntil: own.snoozedUntil ?? incoming.snoozedUntil,
    bought: own.bought ?? incoming.bought,
    notSameAs: [...new Set([...own.notSameAs, ...incoming.notSameAs])],
  };
}

export function mergeWatch(own: Watch, incoming: Watch): Watch {
  // A bare address takes over which offer is meant, so that the history that comes with it is that offer's.
  const isKnownThere = own.pageName === null && incoming.pageName !== null;
  const named = own.renamed || !(incoming.renamed || isKnownThere) ? own : incoming;
  const { id, offerKey, paused, unlinked } = own;
  return {
    ...(isKnownThere ? { ...incoming, id, offerKey, paused, unlinked } : own),
    name: named.name,
    renamed: named.renamed,
    createdAt: Math.min(own.createdAt, incoming.createdAt),
    notes: own.notes || incoming.notes,
    tags: [...new Set([...own.tags, ...incoming.tags])],
    custom: { ...incoming.custom, ...own.custom },
    rule: own.rule.kind === 'default' ? incoming.rule : own.rule,
    intervalHours: own.intervalHours ?? incoming.intervalHours,
    product: mergeProductState(own.product, incoming.product),
    pack: { ...(own.pack.read ? own.pack : incoming.pack), typed: own.pack.typed ?? incoming.pack.typed },
    linkId: own.unlinked ? own.linkId : (own.linkId ?? incoming.linkId),
  };
}

/** One history, oldest first, in which no entries overlap. Where both speak of a moment, `own` is believed. */
export function mergeHistories(own: Observation[], incoming: Observation[]): Observation[] {
  const isOwn = new Set(own);
  const merged: Observation[] = [];
  for (const entry of [...own, ...incoming].sort((a, b) => a.firstAt - b.firstAt)) {
    const last = merged.at(-1);
    if (!last || entry.firstAt > last.lastAt) {
      merged.push({ ...entry });
    } else if (isOwn.has(entry)) {
      last.lastAt = Math.max(last.firstAt, entry.firstAt - 1);
      merged.push({ ...entry });
    } else if (sameMoney(last.price, entry.price) && last.availability === entry.availability) {
      last.lastAt = Math.max(last.lastAt, entry.lastAt);
    }
  }
  return merged;
}

/** A setting that the user has changed here stays. */
export function mergeSettings(own: Settings, incoming: Partial<Settings>, defaults: Settings): Settings {
  const changed = Object.entries(own).filter(([name, value]) => value !== defaults[name as keyof Settings]);
  const isNew = ({ name }: { name: string }): boolean => !own.customFields.some((field) => field.name === name);
  const customFields = [...own.customFields, ...(incoming.customFields ?? []).filter(isNew)];
  return { ...own, ...incoming, ...Object.fromEntries(changed), customFields };
}
