// Runs in a corpus page.

import { toDecimal } from '@/lib/core/money/money';
import { openPage } from '@/lib/extract/dom/page';
import { pathOf } from '@/lib/extract/dom/path';
import { readLists } from '@/lib/extract/lists/read';

export interface PredictedRow {
  paths: string[];
  name: string | null;
  price: string | null;
}

export function ourLists(url: string): PredictedRow[][] {
  return readLists(openPage(document, url)).map(({ rows }) =>
    rows.map(({ elements, name, price }) => ({ paths: elements.map(pathOf), name, price: price && toDecimal(price) })),
  );
}
