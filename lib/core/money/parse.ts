import type { Money } from './money';
import { fromDigits } from './number';
import { scanAmounts } from './scan';

export const FREE =
  /^\W*(free|free to play|gr[aá]tis|gratuito?|kostenlos|zu verschenken|za darmo|zdarma|бесплатно|無料|免费|무료)\W*$/i;

/**
 * The first amount in a text that people see or type, in any locale.
 * `currency` applies unless the text's own sign rules it out.
 */
export function parseDisplayAmount(text: string, currency: string | null = null): Money | null {
  // "$119. 95": cents that were set apart from the whole.
  const joined = text.replace(/(\d[.,])\s(\d\d)(?![\d.,])/, '$1$2');
  const amounts = scanAmounts(joined, currency).filter(({ end }) => !/^\s?[%x×]/.test(joined.slice(end, end + 2)));
  const [first] = amounts;
  if (!first) return FREE.test(text) ? { units: 0, scale: 0, currency } : null;
  const fits = currency !== null && (first.currencies?.includes(currency) ?? true);
  return fits ? { ...first.value, currency } : first.value;
}

/** A value from markup, where a dot is always the decimal mark. Shops that write display text there are read as such. */
export function parseMachineAmount(value: unknown, currency: string | null = null): Money | null {
  // Eight decimals keep every real price, and drop the noise of binary fractions.
  const text = typeof value === 'number' ? value.toFixed(8) : value;
  if (typeof text !== 'string' || text.length > 100 || /^\s*-|\de[+-]?\d/.test(text)) return null;
  const plain = /^\s*(\d+)(?:\.(\d*))?\s*$/.exec(text);
  return plain ? fromDigits(plain[1] ?? '', plain[2] ?? '', currency) : parseDisplayAmount(text, currency);
}
