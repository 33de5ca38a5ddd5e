import { LONGEST_TEXT } from '@/lib/core/list-watch/limits';
import type { Sighting } from '@/lib/core/list-watch/row';
import { compareAmounts, type Money, sameAmount, toNumber } from '@/lib/core/money/money';
import { unitIn } from '../../data/unit-words';
import { CUE } from '../../dom/cues';
import type { Page } from '../../dom/page';
import { describeAmounts, isFormer, isPlainPrice, type Shown } from '../../dom/shown';
import { fieldsOf } from '../fields';
import type { PlacedRow } from '../list';

const MOST_AMOUNTS = 12;
const ROUNDING = 0.01;

export function amountsOf(page: Page, { elements }: PlacedRow): Shown[] {
  return describeAmounts(page, elements.flatMap((part) => page.amountsIn(part)).slice(0, MOST_AMOUNTS));
}

/** Each place where a row shows its price. There is often a second, for screen readers. */
export function copiesOfPrice({ price }: PlacedRow, amounts: Shown[]): Shown[] {
  return amounts.filter(({ amount }) => price && sameAmount(amount.value, price));
}

const isOffer = (shown: Shown): boolean =>
  isPlainPrice(shown) || Boolean(shown.wording.leading & (CUE.used | CUE.startingBid));

/** "£0.41 per wash" is a unit price where the row also names that many washes. "£12 per person" may be a breakfast's. */
function countedUnit(
  page: Page,
  { elements }: PlacedRow,
  price: Money,
  { amount, wording }: Shown,
): string | undefined {
  const unit = unitIn(wording.after);
  if (!unit || sameAmount(amount.value, price)) return undefined;
  const counts = fieldsOf(page, elements).flatMap(({ text }) => /(\d+) ?\p{L}/u.exec(text)?.[1] ?? []);
  const fits = (count: string): boolean =>
    Math.abs(toNumber(price) / Number(count) - toNumber(amount.value)) < ROUNDING;
  return counts.some(fits) ? unit : undefined;
}

/** What a row's other amounts say of its price. */
export function besidePrice(page: Page, row: PlacedRow, amounts: Shown[]): Pick<Sighting, 'rate' | 'hasLowerPrice'> {
  const { price } = row;
  if (!price) return {};
  const shown = amounts.filter((each) => !each.isHidden && !isFormer(each));
  const measureOf = (each: Shown): string | undefined => each.wording.measure ?? countedUnit(page, row, price, each);
  const rate = shown.find(measureOf);
  const measure = rate && measureOf(rate)?.slice(0, LONGEST_TEXT);
  return {
    rate: rate && measure ? { price: { ...rate.amount.value, currency: price.currency }, measure } : undefined,
    hasLowerPrice: shown.some((each) => isOffer(each) && compareAmounts(each.amount.value, price) < 0) || undefined,
  };
}

/** What a row's price is for, where that is not one piece. */
export function unitOf({ texts, amounts }: Page, [first]: Shown[]): string | undefined {
  if (!first) return undefined;
  const { before, last, index } = first.amount;
  // Between the price and a fee, "per night" would else be taken for the fee's label.
  const isBetween = amounts[index + 1]?.position === last + 2;
  const after = first.wording.after || (isBetween ? (texts.strings[last + 1] as string) : '');
  return (unitIn(after) ?? unitIn(before))?.slice(0, LONGEST_TEXT);
}
