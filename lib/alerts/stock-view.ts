// One page may say different things of its stock for good: in two regions, or in its product data and in its words.
// So stock is remembered for each such view of the page.
import type { AlertMemory } from '@/lib/core/alert-rule';
import type { Observation } from '@/lib/core/observation';
import { regionOf } from '@/lib/core/priced-as';
import { hasProductData, isProductData } from '@/lib/core/product-data';
import type { Reading } from '@/lib/core/reading';
import type { Summary } from '@/lib/core/summary';
import type { Availability } from '@/lib/core/values';

export interface StockView {
  /** A `doubtful` page may not have shown this offer on sale at all. */
  form: 'with-data' | 'without-data' | 'doubtful';
  region: string;
  /** A page without a price is taken to be in that of the last sure one, if there was any. */
  currency: string | null;
}

const keyOf = ({ form, region, currency }: StockView): string => [form, region, currency].join('|');

function formOf(entry: Observation, reading: Reading | null): StockView['form'] {
  // A sure reading is recorded as unsure where its price may be another offer's. So may its stock.
  if (reading?.sure && !entry.sure) return 'doubtful';
  return (reading ? hasProductData(reading) : isProductData(entry.source)) ? 'with-data' : 'without-data';
}

export function stockViewOf({ lastSure }: Summary, entry: Observation, reading: Reading | null): StockView {
  return {
    form: formOf(entry, reading),
    region: reading ? (reading.country ?? regionOf(new URL(reading.url))) : '',
    currency: entry.price?.currency ?? lastSure?.price?.currency ?? null,
  };
}

/** What the page last said in this view. Null if it has not been seen so. */
export function lastStockIn({ stock, stockByView }: AlertMemory, view: StockView): Availability | null {
  // A watch from version 1 knows its stock, but not the view.
  if (Object.keys(stockByView).length === 0) return stock;
  return stockByView[keyOf(view)] ?? stockByView[keyOf({ ...view, currency: null })] ?? null;
}

/** What to remember of a page's stock. One without a price has nothing to sell, with its product data or without. */
export function stockByViewOf(view: StockView, stock: Availability, hasPrice: boolean): AlertMemory['stockByView'] {
  const forms: StockView['form'][] = hasPrice ? [view.form] : ['with-data', 'without-data'];
  return Object.fromEntries(forms.map((form) => [keyOf({ ...view, form }), stock]));
}
