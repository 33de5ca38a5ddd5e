import { minorDigits } from './currency';
import { type Money, money } from './money';

// Any 15 digits fit a double exactly.
const MAX_DIGITS = 15;
const MAX_SCALE = 12;
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];
const OTHER_DIGITS = /[٠-٩۰-۹०-९০-৯๐-๙０-９٫٬，．]/g;
const OTHER_SEPARATORS: Record<string, string> = { '٫': '.', '٬': ',', '，': ',', '．': '.' };

export const ANY_DIGIT = /[0-9٠-٩۰-۹०-९০-৯๐-๙０-９]/;

/** The same text, of the same length, with ASCII digits and separators. */
export function asciiDigits(text: string): string {
  return text.replace(OTHER_DIGITS, (character) => {
    const code = character.charCodeAt(0);
    const zero = ZEROS.find((start) => code >= start && code < start + 10);
    return zero ? String(code - zero) : (OTHER_SEPARATORS[character] ?? character);
  });
}

export function fromDigits(whole: string, fraction: string, currency: string | null): Money | null {
  if (whole.length > MAX_DIGITS) return null;
  const kept = fraction.slice(0, Math.min(MAX_DIGITS - whole.length, MAX_SCALE));
  return money(Number(whole + kept), kept.length, currency);
}

/** Reads digits and separators as people write them: "1.450", "1,29,999", "1'049.95", "2 140,99". */
export function parseWrittenNumber(written: string, currency: string | null): Money | null {
  const at = Math.max(written.lastIndexOf('.'), written.lastIndexOf(','));
  const hasFraction = at >= 0 && isDecimalMark(written, at, currency);
  const whole = (hasFraction ? written.slice(0, at) : written).replace(/\D/g, '');
  return fromDigits(whole, hasFraction ? written.slice(at + 1) : '', currency);
}

function isDecimalMark(written: string, at: number, currency: string | null): boolean {
  const tail = written.slice(at + 1);
  if (/\D/.test(tail)) return false;
  if (tail.length !== 3) return true;
  const head = written.slice(0, at);
  if (head.includes(written.charAt(at))) return false;
  // Three digits follow: a group of thousands, unless what precedes them cannot be its start.
  return minorDigits(currency) === 3 || !/^\W?[1-9]\d{0,2}$/.test(head);
}
