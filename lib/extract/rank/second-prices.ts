// The popup offers these with a label, to be followed instead of the plain price. So the label has to be true.
import { toNumber } from '@/lib/core/money/money';
import type { Role } from '@/lib/core/trace';
import { CUE } from '../dom/cues';
import { periodOf } from '../fields/period';
import type { Appearance } from './candidates';
import type { Ranked } from './ranking';
import { reasonsIn, roleIn } from './trace';
import { isSurcharge } from './wording-features';

const BUY_BOX_TEXTS = 40;
const MOST_SECOND_PRICES = 3;
/** What a shopper could pay instead of the plain price, and the least and the most that it is as a share of that. */
const SHARES: Partial<Record<Role, [number, number]>> = {
  member: [0.2, 1],
  instalment: [0, 0.7],
  used: [0, 1],
  bulk: [0, Infinity],
  addOn: [0, Infinity],
};

/** "3x", "10 x de". */
const TIMES = /\d ?x|\bx(?:\b|\d)/;

/** Words such as "month" and "deposit" stand by fees and rewards too, and any amount may be a quarter of another. */
function isInstalment({ shown, terms }: Appearance): boolean {
  const { before, after, trailing } = shown.wording;
  if (TIMES.test(`${before} ${after}`)) return true;
  const { cons } = reasonsIn(terms);
  const isLeastOrder = after.startsWith('+');
  if (cons.includes('shipping') || cons.includes('saving') || trailing & CUE.saving || isLeastOrder) return false;
  return terms.some(({ name, reason }) => reason === 'instalment' && name.startsWith('wording.'));
}

function isSecondPrice({ appearance, value }: Ranked, price: number, origin: number): boolean {
  if (!appearance?.shown.amount.currencies || !value?.units) return false;
  const { shown, terms } = appearance;
  const distance = shown.amount.position - origin;
  // An amount in a menu belongs to that value, as in "Large ($120)".
  if (distance <= 0 || distance >= BUY_BOX_TEXTS || shown.amount.element.closest('select')) return false;
  const role = roleIn(terms);
  // A link with a number in its name, such as "Case 15", is another product and no tier.
  if (role === 'bulk' ? shown.amount.element.closest('a[href]:not([href^="#"])') : isSurcharge(shown)) return false;
  const [least = 0, most = 0] = (role && SHARES[role]) ?? [];
  const share = toNumber(value) / price;
  return share > least && share < most && (role !== 'instalment' || isInstalment(appearance));
}

/** `origin` is where the buy box starts among the page's texts. */
export function secondPricesAmong(others: Ranked[], { value, appearance }: Ranked, origin: number): Ranked[] {
  if (!value) return [];
  // What is paid by the month has no instalments, so a lower monthly amount is another plan's.
  const isPlan = appearance && periodOf(appearance.shown) !== undefined;
  const isOtherPlan = (other: Ranked): boolean => !!isPlan && roleIn(other.appearance?.terms ?? []) === 'instalment';
  return others
    .filter((other) => isSecondPrice(other, toNumber(value), origin) && !isOtherPlan(other))
    .slice(0, MOST_SECOND_PRICES);
}
