import type { Money } from '@/lib/core/money/money';
import type { Availability } from '@/lib/core/values';

/** One record. Any field may be missing. */
export interface Row {
  name: string | null;
  price: Money | null;
  listPrice: Money | null;
  /** The price is the low end of a range. */
  isRange: boolean;
  url: string | null;
  image: string | null;
  /** Out of 5. */
  rating: number | null;
  availability: Availability | null;
  /** Its other fields, one for each of the list's `columns`. */
  cells: (string | null)[];
}

export interface List<R extends Row = Row> {
  /** The heading above it. */
  title: string | null;
  /** The names of the rows' other fields: null where the page gives none. */
  columns: (string | null)[];
  /** A table whose header names every cell, so that `cells` alone is the whole row. */
  isTable: boolean;
  /** The decimal mark of the page's language, for cells such as "1.200" that could be read either way. */
  decimalMark?: '.' | ',';
  rows: R[];
}

/** A row while it is still in its page. */
export interface PlacedRow extends Row {
  elements: Element[];
}
