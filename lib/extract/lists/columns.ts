import { textOf } from '../dom/text';
import { type Column, isConstant, textsOf } from './align';
import { type Field, LABEL_PREFIX } from './fields';

export interface NamedColumn {
  name: string | null;
  cells: (string | null)[];
}

const MOST_COLUMNS = 20;
const RAREST = 0.1;
const LONGEST_LABEL = 30;

const SHORTEST_DESCRIPTION = 60;
const COUNTED = /^[\d.,]+[kKM]?\+? (\p{L}[\p{L} ]{3,20})$/u;
const HAS_WORD = /[\p{L}\p{N}]/u;
// Words that pages use in class names for what a field is, rather than for how it looks.
const FIELD_WORD =
  /(?<![a-z])(?:author|brand|badge|category|company|location|address|city|date|time|year|duration|description|summary|excerpt|subtitle|seller|vendor|sku|size|colou?r|rank|score|votes|views|replies|comments|reviews|salary|status|tag|language|shipping|delivery|discount|condition|username)(?= |$)/;

/** The columns that tell rows apart, each under the page's own name for it. `isTaken` fields are shown elsewhere. */
export function namedColumns(
  columns: Column[],
  rowCount: number,
  isTaken: (field: Field, row: number) => boolean,
): NamedColumn[] {
  const named: NamedColumn[] = [];
  const seen = new Set<string>();
  for (const [index, column] of columns.entries()) {
    if (isFixed(column, rowCount) || column.fields.size < RAREST * rowCount) continue;
    const prefix = sharedLabel(textsOf(column));
    const cells = Array.from({ length: rowCount }, (_, row) => {
      const field = column.fields.get(row);
      return field && HAS_WORD.test(field.text) && !isTaken(field, row) ? field.text.slice(prefix.length) : null;
    });
    // Cards often hold a second copy of a field, for another screen size.
    const content = cells.join('\n');
    if (cells.filter(Boolean).length * 2 < column.fields.size || seen.has(content)) continue;
    seen.add(content);
    const label = prefix || labelBeside(column, [columns[index - 1], columns[index + 1]]) || unitOf(column);
    const name = label?.replace(/\s?[:：]\s?$/, '') ?? markupName(column.example.element) ?? kindOfText(column);
    named.push({ name: name && name.charAt(0).toUpperCase() + name.slice(1), cells });
  }
  return named.slice(0, MOST_COLUMNS);
}

/** Buttons and labels read the same in every row. A badge does too, but only some rows have it. */
function isFixed(column: Column, rowCount: number): boolean {
  const { text, element } = column.example;
  const isBadge = column.fields.size < rowCount / 2 && !/[:：]$/.test(text) && !element.closest('button,dt,th');
  return isConstant(column) && !isBadge;
}

export function sharedLabel(texts: string[]): string {
  const prefix = LABEL_PREFIX.exec(texts[0] ?? '')?.[0] ?? '';
  return texts.every((text) => text.startsWith(prefix)) ? prefix : '';
}

/** The fixed words that go with a value: "Seller:" before it, or "Replies" as the only other text of its box. */
function labelBeside({ example }: Column, [before, after]: (Column | undefined)[]): string | undefined {
  return [before, after].find((column) => {
    if (!column || !isConstant(column)) return false;
    const { text, element } = column.example;
    if (text.length > LONGEST_LABEL || !/^\p{L}\D+$/u.test(text) || element.closest('button')) return false;
    if (/[:：]$/.test(text) || element.matches('dt,th')) return column === before;
    const box = element.contains(example.element) ? element : element.parentElement;
    return box?.contains(example.element) && textOf(box).length <= text.length + example.text.length + 1;
  })?.example.text;
}

function markupName(element: Element): string | null {
  const names = [element, element.parentElement].map((named) =>
    ['itemprop', 'class', 'data-testid'].map((attribute) => named?.getAttribute(attribute) ?? '').join(' '),
  );
  const words = names.map((name) => FIELD_WORD.exec(name.replace(/[A-Z]/g, '-$&').toLowerCase())?.[0]);
  const icon = element.querySelector('svg[aria-label]')?.getAttribute('aria-label');
  return element.closest('time') ? 'date' : (words.find(Boolean) ?? icon ?? null);
}

/** What a column counts: "stars today" in "399 stars today". */
function unitOf(column: Column): string | undefined {
  const [unit, ...others] = new Set(textsOf(column).map((text) => COUNTED.exec(text)?.[1]));
  return others.length === 0 ? unit : undefined;
}

function kindOfText(column: Column): string | null {
  const texts = textsOf(column);
  return texts.filter((text) => text.length > SHORTEST_DESCRIPTION).length * 2 > texts.length ? 'description' : null;
}
