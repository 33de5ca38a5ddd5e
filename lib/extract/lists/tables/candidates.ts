import { type GridRow, gridOf, isTable } from '../../dom/grid';
import { headedTable } from '../../dom/headed-table';
import type { Block } from '../blocks';
import type { Candidate } from '../candidates';

const LEAST_ROWS = 2;
// Columns that stay in view while the rest scroll are few, and a chance match of short tables is too likely.
const MOST_FROZEN_COLUMNS = 2;
const LEAST_FROZEN_ROWS = 5;

/** The blocks of some of a table's rows, in page order. */
function rowBlocks(table: Block, rows: GridRow[]): Block[] {
  const wanted = new Set(rows.map(({ element }) => element));
  const search = (block: Block): Block[] => (wanted.has(block.element) ? [block] : block.children.flatMap(search));
  return search(table);
}

/** A table's header says what its records are, however little they hold and however unlike they look. */
export function tableCandidates(blocks: Block[]): Candidate[] {
  return blocks.flatMap((holder) => {
    const table = holder.texts > LEAST_ROWS && isTable(holder.element) && headedTable(holder.element);
    if (!table) return [];
    const records = rowBlocks(holder, table.body).map((row) => [row]);
    return records.length < LEAST_ROWS ? [] : { holder, records, nested: 0, isTable: true };
  });
}

/** For each row of a table, its first cells, where a narrow table just before it holds them to keep them in view. */
function frozenRows(narrow: Block, wide: Block): [Block, Block][] {
  if (narrow.start + narrow.texts !== wide.start) return [];
  const [left, right] = [gridOf(narrow.element), gridOf(wide.element)];
  const fits = left.every(({ slots }) => slots.length <= MOST_FROZEN_COLUMNS);
  const isWide = right.some(({ slots }) => slots.length > 2 * MOST_FROZEN_COLUMNS);
  if (!fits || !isWide || left.length !== right.length || left.length < LEAST_FROZEN_ROWS) return [];
  const startOf = new Map(rowBlocks(narrow, left).map((block) => [block.element, block]));
  const twinOf = new Map(right.map(({ element }, index) => [element, startOf.get(left[index]?.element as Element)]));
  return rowBlocks(wide, right).flatMap((row): [Block, Block][] => {
    const start = twinOf.get(row.element);
    return start ? [[row, start]] : [];
  });
}

/** Joins the rows of tables that show side by side as one. */
export function withFrozenColumns(candidates: Candidate[], blocks: Block[]): Candidate[] {
  const tables = blocks.filter(({ tag }) => tag === 'table');
  const frozen = new Map(tables.slice(1).flatMap((table, index) => frozenRows(tables[index] as Block, table)));
  if (frozen.size === 0) return candidates;
  const starts = new Set(frozen.values());
  return candidates
    .filter(({ records }) => !starts.has(records[0]?.[0] as Block))
    .map((candidate) => {
      if (!candidate.records.every(([row]) => frozen.has(row as Block))) return candidate;
      const records = candidate.records.map((parts) => [frozen.get(parts[0] as Block) as Block, ...parts]);
      return { ...candidate, records, family: undefined };
    });
}
