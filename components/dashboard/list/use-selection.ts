import { useRef, useState } from 'preact/hooks';
import type { Row } from './rows';

interface Selection {
  /** Only those that are listed, so that no action reaches a row that a filter hides. */
  selected: Row[];
  has(row: Row): boolean;
  /** As a range, it also takes in the rows back to the one toggled before. */
  toggle(row: Row, asRange: boolean): void;
  selectAll(): void;
  clear(): void;
}

export function useSelection(listed: Row[]): Selection {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const anchorId = useRef('');

  const toggle = (row: Row, asRange: boolean): void => {
    const index = listed.indexOf(row);
    const anchor = asRange ? listed.findIndex(({ id }) => id === anchorId.current) : -1;
    const rows = anchor < 0 ? [row] : listed.slice(Math.min(anchor, index), Math.max(anchor, index) + 1);
    const next = new Set(ids);
    for (const { id } of rows) next[ids.has(row.id) ? 'delete' : 'add'](id);
    anchorId.current = row.id;
    setIds(next);
  };

  const has = (row: Row): boolean => ids.has(row.id);
  return {
    selected: listed.filter(has),
    has,
    toggle,
    selectAll: () => setIds(new Set(listed.map((row) => row.id))),
    clear: () => setIds(new Set()),
  };
}
