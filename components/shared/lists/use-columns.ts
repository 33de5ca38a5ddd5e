import { useMemo, useState } from 'preact/hooks';
import type { List } from '@/lib/extract/lists/list';
import { columnsOf, type ListColumn } from './list-table';

export interface ColumnChoice {
  isShown: boolean;
  /** The user's name for the column. Empty keeps the page's. */
  name: string;
}

/** A list's columns, with what the user has hidden and renamed. */
export interface Columns {
  all: ListColumn[];
  shown: ListColumn[];
  choiceOf(column: ListColumn): ColumnChoice;
  nameOf(column: ListColumn): string;
  choose(column: ListColumn, change: Partial<ColumnChoice>): void;
}

export function useColumns(list: List): Columns {
  const all = useMemo(() => columnsOf(list), [list]);
  const [choices, setChoices] = useState(new Map<ListColumn, ColumnChoice>());
  const choiceOf = (column: ListColumn): ColumnChoice => choices.get(column) ?? { isShown: !column.isSparse, name: '' };
  return {
    all,
    shown: all.filter((column) => choiceOf(column).isShown),
    choiceOf,
    nameOf: (column) => choiceOf(column).name.trim() || column.name,
    choose: (column, change) => setChoices(new Map(choices).set(column, { ...choiceOf(column), ...change })),
  };
}
