/** An exact amount: `units / 10 ** scale`. Made by `money`, so equal amounts have equal fields. */
export interface Money {
  units: number;
  scale: number;
  /** An ISO 4217 code, or null where the page does not say. */
  currency: string | null;
}

export function money(units: number, scale: number, currency: string | null): Money {
  return scale > 0 && units % 10 === 0 ? money(units / 10, scale - 1, currency) : { units, scale, currency };
}

/** For charts and ratios. Never store or compare the result. */
export function toNumber({ units, scale }: Money): number {
  return units / 10 ** scale;
}

/** A plain decimal such as "1299.5", padded to `minimumScale` decimals. */
export function toDecimal({ units, scale }: Money, minimumScale = 0): string {
  const digits = String(Math.abs(units)).padStart(scale + 1, '0');
  const whole = digits.slice(0, digits.length - scale);
  const fraction = digits.slice(whole.length).padEnd(minimumScale, '0');
  return `${units < 0 ? '-' : ''}${whole}${fraction && `.${fraction}`}`;
}

function unitsAt(amount: Money, scale: number): number {
  return amount.units * 10 ** (scale - amount.scale);
}

/** Orders two amounts. The caller makes sure that their currencies match. */
export function compareAmounts(a: Money, b: Money): number {
  return Math.sign(subtract(a, b).units);
}

export function subtract(a: Money, b: Money): Money {
  const scale = Math.max(a.scale, b.scale);
  return money(unitsAt(a, scale) - unitsAt(b, scale), scale, a.currency);
}

export function sameAmount(a: Money, b: Money): boolean {
  return a.units === b.units && a.scale === b.scale;
}

export function sameMoney(a: Money | null, b: Money | null): boolean {
  return a && b ? sameAmount(a, b) && a.currency === b.currency : a === b;
}

export function roundTo(amount: Money, scale: number): Money {
  if (amount.scale <= scale) return amount;
  return money(Math.round(amount.units / 10 ** (amount.scale - scale)), scale, amount.currency);
}

export function add(a: Money, b: Money): Money {
  return subtract(a, { ...b, units: -b.units });
}

/** The amount nearest to a worked-out number, such as a converted price. */
export function nearest(value: number, scale: number, currency: string | null): Money {
  return money(Math.round(value * 10 ** scale), scale, currency);
}
