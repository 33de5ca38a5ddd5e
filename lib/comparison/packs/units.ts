import { minorDigits } from '@/lib/core/money/currency';
import { type Money, nearest, toNumber } from '@/lib/core/money/money';
import type { Pack, PackSizes, Unit } from '@/lib/core/pack';
import type { Terms } from '@/lib/core/terms';

/** Each unit's kin in both systems, and its size in the metric one. */
const UNITS: Record<Unit, { metric: Unit; us: Unit; size: number }> = {
  kg: { metric: 'kg', us: 'lb', size: 1 },
  lb: { metric: 'kg', us: 'lb', size: 0.45359237 },
  l: { metric: 'l', us: 'fl oz', size: 1 },
  'fl oz': { metric: 'l', us: 'fl oz', size: 0.0295735295625 },
  m: { metric: 'm', us: 'ft', size: 1 },
  ft: { metric: 'm', us: 'ft', size: 0.3048 },
  item: { metric: 'item', us: 'item', size: 1 },
};

export function packOf({ pack }: { pack: PackSizes }): Pack | null {
  return pack.typed === 'none' ? null : (pack.typed ?? pack.read);
}

export function unitFor({ unit }: Pack, system: Terms['units']): Unit {
  return system === 'pack' ? unit : UNITS[unit][system];
}

/** Null where the two measure different things. */
export function amountIn(pack: Pack, unit: Unit): number | null {
  const [from, to] = [UNITS[pack.unit], UNITS[unit]];
  return from.metric === to.metric ? (pack.amount * from.size) / to.size : null;
}

/** Within 1%, since "1 lb" is also sold as "454 g". */
export function areOneSize(a: Pack, b: Pack): boolean {
  return Math.abs((amountIn(a, b.unit) ?? 0) / b.amount - 1) < 0.01;
}

/** A small one keeps three digits, so that two prices for a sheet or a fluid ounce can differ. */
export function unitPrice(price: Money, pack: Pack, unit: Unit): Money | null {
  const amount = amountIn(pack, unit);
  if (!amount) return null;
  const value = toNumber(price) / amount;
  const scale = Math.max(minorDigits(price.currency), Math.min(2 - Math.floor(Math.log10(value)), 6));
  return nearest(value, scale, price.currency);
}
