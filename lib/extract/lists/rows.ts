import type { Page } from '../dom/page';
import { stockIn } from '../fields/stock';
import { align, isConstant } from './align';
import { namedColumns } from './columns';
import { type Field, fieldsOf } from './fields';
import { imageOf, linkOf } from './links';
import type { List, PlacedRow } from './list';
import { nameFields, nameParts, wholeName, withoutPrices } from './name';
import { rowPrices } from './prices';
import { ratingIn, statedRating } from './rating';
import { describedNames, withSubtitles } from './shared-names';
import { tableColumns } from './tables/columns';
import { titleOf } from './title';

// With fewer, the amounts are ones that posts or headlines happen to mention.
const PRICED_SHARE = 0.3;
const LONGEST_PRICE_LINE = 60;

/** Reads records into rows with aligned, named columns. */
export function listOf(page: Page, records: Element[][], knownNames?: Set<string>): List<PlacedRow> {
  const table = tableColumns(page, records);
  // A table's row is read by its cells, since one may reach down from a row above.
  const fields = records.map((record, row) =>
    fieldsOf(page, table ? table.map(({ elements }) => elements[row]) : record),
  );
  const aligned = align(fields);
  const varying = new Set(
    aligned
      .filter((column) => column.fields.size * 2 > records.length && !isConstant(column))
      .flatMap((column) => [...column.fields.values()]),
  );
  const isVarying = (field: Field): boolean => varying.has(field) && page.amountsIn(field.element).length === 0;
  const titles = nameFields(page, records, aligned, knownNames).map((name, row) =>
    name ? nameParts(withoutPrices(page, name, fields[row] ?? []), fields[row] ?? [], isVarying) : [],
  );
  const prices = rowPrices(page, records, table);
  const isPriced = prices.filter(Boolean).length >= PRICED_SHARE * records.length;
  const names = isPriced && !table ? withSubtitles(titles, fields, isVarying, knownNames) : titles;

  const isTaken = ({ element, text }: Field, row: number): boolean =>
    names[row]?.some((part) => part.text === text) ||
    statedRating(text) !== null ||
    (isPriced && text.length <= LONGEST_PRICE_LINE && page.amountsIn(element).length > 0);
  const columns = table ?? namedColumns(aligned, records.length, isTaken);

  const written = records.map((elements, row) =>
    wholeName(names[row]?.map(({ text }) => text).join(' ') ?? '', elements),
  );
  const links = records.map((elements, row) => linkOf(page, elements, names[row]?.[0]?.element));
  const fullNames = isPriced && !table ? describedNames(written, records, links, knownNames) : written;

  const rows = records.map((elements, row): PlacedRow => {
    const shown = isPriced ? prices[row] : null;
    return {
      elements,
      name: fullNames[row] || null,
      price: shown?.price ?? null,
      listPrice: shown?.listPrice ?? null,
      isRange: shown?.isRange ?? false,
      url: links[row] ?? null,
      image: imageOf(page, elements),
      rating: ratingIn(elements, fields[row] ?? []),
      availability: isPriced ? (elements.map((part) => stockIn(page, part)).find(Boolean) ?? null) : null,
      cells: columns.map(({ cells }) => cells[row] ?? null),
    };
  });
  const first = records[0]?.[0];
  return {
    title: first ? titleOf(page, first) : null,
    columns: columns.map(({ name }) => name),
    isTable: table !== null,
    decimalMark: decimalMarkOf(page),
    rows,
  };
}

function decimalMarkOf({ document }: Page): '.' | ',' {
  const [language = 'en'] = /^[a-z]{2,3}(?:-[a-z]{2})?(?![a-z])/i.exec(document.documentElement.lang) ?? [];
  return (0.5).toLocaleString(language).includes(',') ? ',' : '.';
}
