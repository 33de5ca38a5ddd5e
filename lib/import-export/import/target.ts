import { minorDigits } from '@/lib/core/money/currency';
import type { Money } from '@/lib/core/money/money';
import { scanAmounts } from '@/lib/core/money/scan';

const AT_MOST =
  /^(?:<=?|≤|~|ca\.?(?=\s)|about|under|below|less than|up to|max\.?|unter|bis|moins de|menos de|sotto|onder)\s*/i;
const OR_LESS = /\s(?:or (?:less|below|under)|oder weniger|ou moins|o menos|o meno|of minder)$/i;
const NO_CENTS = /[.,][-–—]{1,2}(?!\d)/;
/** The point of a short form, as in "299 kr.". */
const CLOSING_POINT = /(?<=\p{L})\.$/u;
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2}[.,]\d{3}$/;
// A spreadsheet that took the amount for a date leaves "12.05.2027".
const ILL_GROUPED = /\.\d{1,2}\.|,\d{1,2},\d{1,2}(?!\d)|[.,]\d+[.,]\d{4}/;
const LONGEST_TARGET = 40;

function bare(text: string): string {
  if (text.length > LONGEST_TARGET) return '';
  return text.replace(AT_MOST, '').replace(OR_LESS, '').replace(NO_CENTS, '').replace(CLOSING_POINT, '');
}

/** Whether the mark in a target such as "1,299" could set off thousands or decimals. */
export function isAmbiguous(text: string, currency: string | null): boolean {
  return THOUSANDS_OR_DECIMALS.test(bare(text)) && minorDigits(currency) === 2;
}

/** The price that a cell holds, and nothing beside it. An ambiguous one is in thousands unless `asDecimals` is set. */
export function readTarget(cell: string, currency: string | null, asDecimals = false): Money | null {
  const text = bare(cell) + (asDecimals && isAmbiguous(cell, currency) ? '0' : '');
  const [amount] = scanAmounts(text, currency);
  if (!amount || amount.end - amount.start < text.length || amount.value.units === 0) return null;
  if (ILL_GROUPED.test(text)) return null;
  // A bare "$" names no currency. Such a target fits whichever one the shop turns out to use.
  const fits = currency !== null && amount.currencies?.includes(currency);
  return fits ? { ...amount.value, currency } : amount.value;
}

export function isAmount(text: string): boolean {
  return readTarget(text, null) !== null;
}

/** An amount with a sign or a mark, which can hardly be a size, a year or an id. */
export function isPrice(text: string): boolean {
  return isAmount(text) && /[^\d\s]/.test(text);
}
