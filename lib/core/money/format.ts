import { type Money, toNumber } from './money';

/** A house or a car is not priced to the cent. */
const LEAST_WITHOUT_CENTS = 10_000;

const formats = new Map<string, Intl.NumberFormat>();

/** Undefined for as many as its currency has. */
function decimalsOf({ units, scale }: Money): number | undefined {
  if (scale > 0) return Math.max(scale, 2);
  return Math.abs(units) >= LEAST_WITHOUT_CENTS ? 0 : undefined;
}

/** The amount as the user's locale writes it. An unknown currency gets no sign. */
export function formatMoney(amount: Money, locale?: string): string {
  const decimals = decimalsOf(amount);
  const key = `${locale} ${amount.currency} ${decimals}`;
  let format = formats.get(key);
  if (!format) {
    format = new Intl.NumberFormat(locale, {
      ...(amount.currency && { style: 'currency', currency: amount.currency }),
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    formats.set(key, format);
  }
  return format.format(toNumber(amount));
}
