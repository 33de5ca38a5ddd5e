import { type Money, toNumber } from './money';

/** 0.125 as "13%". Small shares keep a decimal, so that a real change never reads as 0%. */
export function formatPercent(share: number): string {
  const digits = Math.abs(share) < 0.01 ? { maximumSignificantDigits: 1 } : {};
  return share.toLocaleString(undefined, { style: 'percent', ...digits });
}

/** The move from one price to another as a signed share of the first. Null where they cannot be compared. */
export function changeBetween(from: Money | null | undefined, to: Money | null | undefined): number | null {
  if (!from || !to || from.currency !== to.currency || from.units === 0) return null;
  return toNumber(to) / toNumber(from) - 1;
}
