// Fuel is priced in thousandths, which look like thousands: "1,719 €".
import { money, toNumber } from '@/lib/core/money/money';
import type { Amount } from './amounts';
import type { Texts } from './texts';

const THREE_PLACES = /(?<![\d.,])(\d)([.,])(\d{3})(?![.,]?\d)/;

/** The mark that an amount has between one digit and three, if it was read as this many times their number. */
function markIn({ value, position, currencies }: Amount, { strings }: Texts, factor: number): string | undefined {
  const [, whole, mark, rest] = (currencies && THREE_PLACES.exec(strings[position] as string)) || [];
  return mark && Math.round(toNumber(value) * factor) === Number(`${whole}${rest}`) ? mark : undefined;
}

/** A page that writes "0,799 €" or "1,870 €/l" means no thousands by the same mark elsewhere. */
export function inThousandths(amounts: Amount[], texts: Texts): Amount[] {
  const marks = amounts.flatMap((amount) => (amount.value.scale > 0 && markIn(amount, texts, 1000)) || []);
  if (marks.length === 0) return amounts;
  return amounts.map((amount) => {
    const { units, currency } = amount.value;
    const isLikeThem = units % 100 !== 0 && marks.includes(markIn(amount, texts, 1) ?? '');
    return isLikeThem ? { ...amount, value: money(units, 3, currency) } : amount;
  });
}
