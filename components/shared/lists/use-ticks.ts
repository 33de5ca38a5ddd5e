import { useMemo, useState } from 'preact/hooks';
import { linkKey } from '@/lib/core/offer';
import type { List, Row } from '@/lib/extract/lists/list';
import { listWatches } from '@/lib/storage/watches';
import { useLive } from '../use-live';

/** Which of a list's rows the user has ticked to watch. */
export interface Ticks {
  /** Any row is a product with a page of its own. */
  isOffered: boolean;
  /** The whole list's. */
  rows: Row[];
  stateOf(row: Row): 'unwatchable' | 'watched' | 'ticked' | 'free';
  set(rows: Row[], isTicked: boolean): void;
}

export function useTicks({ rows }: List): Ticks {
  const [chosen, setChosen] = useState(new Set<Row>());
  // A sold-out row of a shop's list has no price, and is all the more worth watching.
  const keys = useMemo(
    () =>
      new Map(
        rows.some(({ price }) => price)
          ? rows.flatMap((row) => (row.url ? [[row, linkKey(row.url)] as const] : []))
          : [],
      ),
    [rows],
  );
  const { value: watched } = useLive(async () => new Set((await listWatches()).map(({ url }) => linkKey(url))), []);

  const stateOf: Ticks['stateOf'] = (row) => {
    const key = keys.get(row);
    if (!key) return 'unwatchable';
    if (watched?.has(key)) return 'watched';
    return chosen.has(row) ? 'ticked' : 'free';
  };
  return {
    isOffered: keys.size > 0,
    rows,
    stateOf,
    set: (changed, isTicked) =>
      setChosen((before) => {
        const after = new Set(before);
        for (const row of changed) after[isTicked ? 'add' : 'delete'](row);
        return after;
      }),
  };
}
