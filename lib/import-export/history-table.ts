import { optionNameOf } from '@/lib/alerts/option-name';
import type { Observation } from '@/lib/core/observation';
import type { Watch } from '@/lib/core/watch';
import { historiesInBatches } from '@/lib/storage/history-batches';
import type { BatchedTable, Cell } from './table';
import { stockOf } from './watch-table';

const COLUMNS: Record<string, (entry: Observation, watch: Watch) => Cell> = {
  Name: (_, { name }) => name,
  Variant: (_, { variant }) => variant,
  Shop: (_, { shop }) => shop,
  'First seen': ({ firstAt }) => new Date(firstAt),
  'Last seen': ({ lastAt }) => new Date(lastAt),
  Price: ({ price }) => price,
  Currency: ({ price }) => price?.currency ?? null,
  'Price is from': ({ isRange }) => (isRange ? 'yes' : null),
  'List price': ({ listPrice }) => listPrice,
  Stock: ({ availability }) => stockOf(availability),
  Unsure: ({ sure }) => (sure ? null : 'yes'),
  URL: (_, { url }) => url,
  'Price per': (_, { period }) => period,
};

async function* batchesOf(watches: Watch[]): AsyncIterable<Cell[][]> {
  const cells = Object.values(COLUMNS);
  for (const [watch, batches] of historiesInBatches(watches)) {
    const named = { ...watch, variant: optionNameOf(watch) };
    for await (const entries of batches) {
      yield entries.map((entry) => cells.map((cellOf) => cellOf(entry, named)));
    }
  }
}

/** A row for each history entry of these watches. */
export function historyTable(watches: Watch[]): BatchedTable {
  return { columns: Object.keys(COLUMNS), batches: batchesOf(watches) };
}
