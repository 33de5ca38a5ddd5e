import { useRef, useState } from 'preact/hooks';
import type { Watch } from '@/lib/core/watch';

interface Selection {
  /** Only those that are listed, so that no action reaches a watch that a filter hides. */
  selected: Watch[];
  has(watch: Watch): boolean;
  /** As a range, it also takes in the rows back to the one toggled before. */
  toggle(watch: Watch, asRange: boolean): void;
  selectAll(): void;
  clear(): void;
}

export function useSelection(listed: Watch[]): Selection {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const anchorId = useRef('');

  const toggle = (watch: Watch, asRange: boolean): void => {
    const index = listed.indexOf(watch);
    const anchor = asRange ? listed.findIndex(({ id }) => id === anchorId.current) : -1;
    const rows = anchor < 0 ? [watch] : listed.slice(Math.min(anchor, index), Math.max(anchor, index) + 1);
    const next = new Set(ids);
    for (const { id } of rows) next[ids.has(watch.id) ? 'delete' : 'add'](id);
    anchorId.current = watch.id;
    setIds(next);
  };

  const has = (watch: Watch): boolean => ids.has(watch.id);
  return {
    selected: listed.filter(has),
    has,
    toggle,
    selectAll: () => setIds(new Set(listed.map((watch) => watch.id))),
    clear: () => setIds(new Set()),
  };
}
