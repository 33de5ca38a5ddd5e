import { optionNameOf } from '@/lib/alerts/option-name';
import type { AlertRule } from '@/lib/core/alert-rule';
import { stockOfWatch } from '@/lib/core/stock';
import type { Availability } from '@/lib/core/values';
import type { Watch } from '@/lib/core/watch';
import type { Cell, Table } from './table';

/** Starts the heading of each of the user's own fields, so that none is taken for a column of ours. */
export const OWN_FIELD_PREFIX = 'My field: ';

function alertOf(rule: AlertRule): string | null {
  if (rule.kind === 'percent') return `${rule.percent}%`;
  return rule.kind === 'default' ? null : rule.kind;
}

// Headings are part of the format, so they are not translated. An import finds its columns by them.
const COLUMNS: Record<string, (watch: Watch) => Cell> = {
  Name: ({ name }) => name,
  Variant: optionNameOf,
  Shop: ({ shop }) => shop,
  Price: ({ summary }) => summary.lastSure?.price ?? null,
  Currency: ({ summary }) => summary.lastSure?.price?.currency ?? null,
  'Price is from': ({ summary }) => (summary.lastSure?.isRange ? 'yes' : null),
  'List price': ({ summary }) => summary.lastSure?.listPrice ?? null,
  Lowest: ({ summary }) => summary.lowest,
  Highest: ({ summary }) => summary.highest,
  Stock: (watch) => stockOf(stockOfWatch(watch)),
  'Price seen': ({ summary }) => summary.lastSure && new Date(summary.lastSure.lastAt),
  URL: ({ url }) => url,
  Alert: ({ rule }) => alertOf(rule),
  Target: ({ rule }) => (rule.kind === 'target' ? rule.target : null),
  'Target currency': ({ rule }) => (rule.kind === 'target' ? rule.target.currency : null),
  Tags: ({ tags }) => tags.join(', '),
  Notes: ({ notes }) => notes,
  Paused: ({ paused }) => (paused ? 'yes' : null),
  Brand: ({ brand }) => brand,
  SKU: ({ sku }) => sku,
  GTIN: ({ gtin }) => gtin,
  MPN: ({ mpn }) => mpn,
  Condition: ({ condition }) => condition,
  'Variant ID': ({ variantId }) => variantId,
  Added: ({ createdAt }) => new Date(createdAt),
};

export function stockOf(availability: Availability | null): string | null {
  return (
    availability &&
    {
      InStock: 'In stock',
      OutOfStock: 'Sold out',
      PreOrder: 'Pre-order',
      BackOrder: 'Back-order',
      InStoreOnly: 'In shops only',
    }[availability]
  );
}

/** A row for each watch. Its price is the last sure one. `fields` are the names of the user's own. */
export function watchTable(watches: Watch[], fields: string[]): Table {
  const cells = Object.values(COLUMNS);
  return {
    columns: [...Object.keys(COLUMNS), ...fields.map((name) => OWN_FIELD_PREFIX + name), 'Price per'],
    rows: watches.map((watch) => [
      ...cells.map((cellOf) => cellOf(watch)),
      ...fields.map((name) => (Object.hasOwn(watch.custom, name) && watch.custom[name]) || null),
      watch.period,
    ]),
  };
}
