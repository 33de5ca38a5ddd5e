import { LONGEST_TEXT } from '@/lib/core/list-watch/limits';
import type { Sighting } from '@/lib/core/list-watch/row';
import { compareAmounts, sameAmount } from '@/lib/core/money/money';
import { unitIn } from '../../data/unit-words';
import { CUE } from '../../dom/cues';
import type { Page } from '../../dom/page';
import { describeAmounts, isFormer, isPlainPrice, type Shown } from '../../dom/shown';
import { isUpfront } from '../../dom/wording';
import { periodOf } from '../../fields/period';
import { isInProse } from '../asides';
import type { PlacedRow } from '../list';

const MOST_AMOUNTS = 12;
/** "£10.00 x 5" is an instalment. */
const TIMES = /^[x×] ?\d/;

export function amountsOf(page: Page, { elements }: PlacedRow): Shown[] {
  return describeAmounts(page, elements.flatMap((part) => page.amountsIn(part)).slice(0, MOST_AMOUNTS));
}

/** Each place where a row shows its price. There is often a second, for screen readers. */
export function copiesOfPrice({ price }: PlacedRow, amounts: Shown[]): Shown[] {
  return amounts.filter(({ amount }) => price && sameAmount(amount.value, price));
}

const isOffer = (shown: Shown): boolean =>
  (isPlainPrice(shown) && !TIMES.test(shown.wording.after)) ||
  Boolean(shown.wording.leading & (CUE.used | CUE.startingBid));

/** "+ £2.50 booking fee", but not "+ £10 gift card". */
const isFee = ({ wording }: Shown): boolean =>
  isUpfront(wording) || (wording.before.endsWith('+') && !wording.measure && !(wording.trailing & CUE.saving));

/** What a row's other amounts say of its price. */
export function besidePrice(
  page: Page,
  { price }: PlacedRow,
  amounts: Shown[],
): Pick<Sighting, 'rate' | 'fee' | 'hasLowerPrice'> {
  if (!price) return {};
  const shown = amounts.filter((each) => !each.isHidden && !isFormer(each));
  const { amount, wording } = shown.find((each) => each.wording.measure) ?? {};
  const measure = wording?.measure?.slice(0, LONGEST_TEXT);
  const fee = shown.find((each) => isFee(each) && !sameAmount(each.amount.value, price))?.amount.value;
  return {
    fee: fee && { ...fee, currency: price.currency },
    rate: amount && measure ? { price: { ...amount.value, currency: price.currency }, measure } : undefined,
    hasLowerPrice:
      shown.some(
        (each) => isOffer(each) && !isInProse(page, each.amount) && compareAmounts(each.amount.value, price) < 0,
      ) || undefined,
  };
}

/** What a row's price is for, where that is not one piece, or how often it is paid. */
export function unitOrPeriodOf([first]: Shown[]): Pick<Sighting, 'unit' | 'period'> {
  if (!first) return {};
  const { amount, wording } = first;
  const period = periodOf(first);
  return period ? { period } : { unit: (unitIn(wording.after) ?? unitIn(amount.before))?.slice(0, LONGEST_TEXT) };
}
