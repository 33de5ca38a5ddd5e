import * as z from 'zod';

/** How a spreadsheet expects CSV. Where the comma is the decimal mark, semicolons part the cells. */
export const CSV_STYLES = {
  commas: { delimiter: ',', decimalMark: '.' },
  semicolons: { delimiter: ';', decimalMark: ',' },
  swiss: { delimiter: ';', decimalMark: '.' },
};

export type CsvStyle = keyof typeof CSV_STYLES;
export const csvStyleSchema = z.enum(Object.keys(CSV_STYLES) as CsvStyle[]);

export function csvStyleOf(locale: string): CsvStyle {
  if (new Intl.NumberFormat(locale).format(0.5).includes(',')) return 'semicolons';
  return /-(?:CH|LI)\b/i.test(locale) ? 'swiss' : 'commas';
}
