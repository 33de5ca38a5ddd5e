import { changesIn, type KnownRow, type RowChange } from '@/lib/core/list-watch/row';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { shopOf } from '@/lib/core/offer';
import { listListWatches, rowsOf } from '@/lib/storage/list-watches';
import type { FormatName } from './formats';
import { saveTable } from './save';
import type { BatchedTable, Cell } from './table';

type Columns<Item> = Record<string, (item: Item, watch: ListWatch) => Cell>;

const BATCH = 1000;

const CHANGE_COLUMNS: Columns<RowChange> = {
  Date: ({ at }) => new Date(at),
  List: (_, { name }) => name,
  Shop: (_, { url }) => shopOf(url),
  Change: ({ kind }) => kind,
  Name: ({ row }) => row.name,
  Price: ({ price }) => price,
  'Previous price': ({ price, previous }) => (previous?.currency === price?.currency ? previous : null),
  Currency: ({ price }) => price?.currency ?? null,
  Code: ({ row }) => row.code,
  URL: ({ row }) => row.url,
};

const ROW_COLUMNS: Columns<KnownRow> = {
  Name: ({ name }) => name,
  Price: ({ price }) => price,
  Currency: ({ price }) => price?.currency ?? null,
  'Price is from': ({ isRange }) => (isRange ? 'yes' : null),
  'Sold out': ({ isSoldOut }) => (isSoldOut ? 'yes' : null),
  State: ({ state }) => state,
  'First seen': ({ history: [first] }) => (first ? new Date(first.at) : null),
  Code: ({ code }) => code,
  URL: ({ url }) => url,
  'Price per': ({ period, unit }) => period ?? unit ?? null,
};

function tableOf<Item>(
  watches: ListWatch[],
  columns: Columns<Item>,
  itemsIn: (rows: KnownRow[]) => Item[],
): BatchedTable {
  const cells = Object.values(columns);
  async function* batches(): AsyncIterable<Cell[][]> {
    for (const watch of watches) {
      const items = itemsIn(await rowsOf(watch.id));
      for (let start = 0; start < items.length; start += BATCH) {
        yield items.slice(start, start + BATCH).map((item) => cells.map((cellOf) => cellOf(item, watch)));
      }
    }
  }
  return { columns: Object.keys(columns), batches: batches() };
}

/** A row for each change of these lists, each list's newest first. */
function changesTable(watches: ListWatch[]): BatchedTable {
  return tableOf(watches, CHANGE_COLUMNS, changesIn);
}

/** Without a list, those of all lists. */
export async function exportListChanges(format: FormatName, watch?: ListWatch): Promise<void> {
  await saveTable(
    changesTable(watch ? [watch] : await listListWatches()),
    format,
    `${watch?.name.slice(0, 60) ?? 'pricemark'} changes`,
  );
}

export function exportListRows(format: FormatName, watch: ListWatch): Promise<void> {
  return saveTable(
    tableOf([watch], ROW_COLUMNS, (rows) => rows),
    format,
    watch.name,
  );
}
