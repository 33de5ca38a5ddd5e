import { asciiDigits } from '@/lib/core/money/number';

/** A column of numbers. */
export interface Numbers {
  /** What each of them is counted in, such as "%", "€" or "kg". */
  unit: string;
  /** By the cell's text. A dash or "n/a" has none. */
  values: Map<string, number>;
}

type DecimalMark = '.' | ',';

const LONGEST_NUMBER = 60;
const LEAST_SHARE = 0.8;
const FOOTNOTES = /(?:\s?\[\w{1,3}\]|[*†‡])+$/;
// A word needs a space before it: "4K", "3rd" and "12B" are names.
const WRITTEN = /^([-+−–]?)(\p{Sc}?)\s?([-−]?)(\d(?:[\d.,'’\s]*\d)?)(\s?[%‰°\p{Sc}]\p{L}?|\s\p{L}[\p{L}/²³ ]{0,19})?$/u;
const PLACEHOLDER = /^(?:[-–—?.…]+|n\/?a)$/i;
// A spreadsheet would drop a postcode's first zero, and round a barcode.
const CODE = /^0\d|^\d{11}/;
const MOST_DIGITS = 15;
const NOTATION: Record<DecimalMark, RegExp> = {
  '.': /^(?:\d+|[1-9]\d{0,2}(?:[,'’\s]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/,
  ',': /^(?:\d+|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,\d+)?$/,
};

function partsOf(text: string): { text: string; sign: number; digits: string; unit: string }[] {
  const parts = text.length <= LONGEST_NUMBER && WRITTEN.exec(asciiDigits(text).replace(FOOTNOTES, ''));
  if (!parts) return [];
  const [, before = '', symbol = '', after = '', digits = '', suffix = ''] = parts;
  return [{ text, sign: /[-−–]/.test(before + after) ? -1 : 1, digits, unit: `${symbol}${suffix}`.trim() }];
}

/** The mark that more of the numbers fit. "1.200" fits both: beside "950" it is in thousands, else the page's way decides. */
function decimalMarkOf(numbers: string[], usual: DecimalMark): DecimalMark {
  const fitting = (mark: DecimalMark): number => numbers.filter((digits) => NOTATION[mark].test(digits)).length;
  const lead = fitting('.') - fitting(',');
  if (lead !== 0) return lead > 0 ? '.' : ',';
  if (!numbers.some((digits) => /^\d{2,3}$/.test(digits))) return usual;
  return numbers.some((digits) => digits.includes('.')) ? ',' : '.';
}

/** Reads a column as numbers, where nearly all its cells are numbers in one notation and one unit. */
export function numbersIn(cells: (string | null)[], usual: DecimalMark = '.'): Numbers | null {
  const texts = [...new Set(cells)].filter((text): text is string => text !== null && !PLACEHOLDER.test(text));
  const written = texts.flatMap(partsOf);
  const [unit = '', ...otherUnits] = new Set(written.map((parts) => parts.unit).filter(Boolean));
  const isCode = ({ digits }: { digits: string }): boolean =>
    CODE.test(digits) || digits.replace(/\D/g, '').length > MOST_DIGITS;
  if (otherUnits.length > 0 || written.some(isCode)) return null;

  const mark = decimalMarkOf(
    written.map(({ digits }) => digits),
    usual,
  );
  const values = new Map<string, number>();
  for (const { text, sign, digits } of written.filter((parts) => NOTATION[mark].test(parts.digits))) {
    const [whole = '', fraction = '0'] = digits.split(mark);
    values.set(text, sign * Number(`${whole.replace(/\D/g, '')}.${fraction}`) || 0);
  }
  return values.size > 0 && values.size >= LEAST_SHARE * texts.length ? { unit, values } : null;
}
