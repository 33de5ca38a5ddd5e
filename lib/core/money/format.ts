import { type Money, toNumber } from './money';

const formats = new Map<string, Intl.NumberFormat>();

/** The amount as the user's locale writes it. An unknown currency gets no sign. */
export function formatMoney(amount: Money, locale?: string): string {
  const key = `${locale} ${amount.currency} ${amount.scale}`;
  let format = formats.get(key);
  if (!format) {
    const decimals = amount.scale === 0 ? undefined : Math.max(amount.scale, 2);
    format = new Intl.NumberFormat(locale, {
      ...(amount.currency && { style: 'currency', currency: amount.currency }),
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    formats.set(key, format);
  }
  return format.format(toNumber(amount));
}
