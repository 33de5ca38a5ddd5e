import { minorDigits } from '@/lib/core/money/currency';
import { type Money, money, roundTo, sameAmount, toDecimal } from '@/lib/core/money/money';
import type { Price } from '@/lib/core/reading';
import { CUE } from '../dom/cues';
import type { Landmarks } from '../dom/landmarks';
import { NAMED } from '../dom/names';
import type { Page } from '../dom/page';
import { isPlainPrice, isSaving, type Shown } from '../dom/shown';
import { amountTerms } from './block-features';
import { layoutTerms, typeSizeOf } from './layout-features';
import { isUnderLinkedName } from './lone-suggestion';
import { place, placeTerms } from './place-features';
import type { Term } from './scorer';
import { isSurcharge } from './wording-features';

/** One place where the page shows an amount that may be the price. */
export interface Appearance {
  shown: Shown;
  /** Of its type in pixels, or 0 without layout. */
  size: number;
  terms: Term[];
  /** It casts doubt, but is no part of the score: a brand's link can open the product's own price block too. */
  isUnderLinkedName: boolean;
}

/** A value that may be the price. Equal amounts are one candidate, and "no price", with a null value, is one too. */
export interface Candidate {
  value: Money | null;
  /** The markup that gives this value, most trusted first. */
  backers: Price[];
  /** The markup fits only if it is read as cents or as thousands. */
  isRescaled: boolean;
  appearances: Appearance[];
  /** Where the page has it, but struck out or hidden. */
  unusable: Shown[];
}

const saysInstalment = ({ wording }: Shown): boolean => (wording.attached & CUE.instalment) !== 0;

/** Whether an amount plainly is something else, so that the next one still counts as the first. */
function isAside(shown: Shown): boolean {
  const isMarked = shown.close & NAMED.former || shown.wording.leading & (CUE.former | CUE.shipping);
  return (
    Boolean(isMarked) ||
    isSaving(shown) ||
    isSurcharge(shown) ||
    (shown.amount.value.units === 0 && !shown.amount.isWord)
  );
}

/** The amounts that may be the price, each with its evidence. A struck or hidden one never is. */
export function appearancesAmong(page: Page, landmarks: Landmarks, amounts: Shown[]): Appearance[] {
  const usable = amounts.filter(({ isStruck, isHidden }) => !isStruck && !isHidden);
  const contenders = usable.filter((shown) => shown.amount.position >= landmarks.origin && !isAside(shown));
  const placed = usable.map((shown) => place(page, landmarks, shown, contenders));
  const sizes = placed.map(typeSizeOf);
  // A monthly sum in the largest type says nothing against the price under it.
  const largest = Math.max(...sizes.filter((_, index) => !saysInstalment(usable[index] as Shown)));
  return placed.map((each, index) => {
    const [{ shown }, size = 0] = [each, sizes[index]];
    const style = page.styleOf(shown.box.element);
    const layout = style ? layoutTerms({ placed: each, style, size, largest }) : [];
    const terms = [...amountTerms(shown), ...placeTerms(each), ...layout];
    return { shown, size, terms, isUnderLinkedName: isUnderLinkedName(each) };
  });
}

/** A markup value as the page shows it: as it is, rounded, or where the shop wrote cents or "1.450" for 1450. */
export function asShown(stated: Money, amounts: Shown[]): { value: Money; isRescaled: boolean } {
  const { units, scale, currency } = stated;
  const shownAs = (value: Money): Shown[] => amounts.filter(({ amount }) => sameAmount(amount.value, value));
  const roundings = [stated, roundTo(stated, minorDigits(currency)), ...(scale > 2 ? [roundTo(stated, 0)] : [])];
  const rounded = roundings.find((value) => shownAs(value).length > 0);
  const rescalings = [
    ...(scale === 0 ? [money(units, 2, currency)] : []),
    ...(scale <= 3 ? [money(units * 10 ** (3 - scale), 0, currency)] : []),
  ];
  // A delivery charge can be a hundredth of the price by chance.
  const rescaled = !rounded && rescalings.find((value) => shownAs(value).some(isPlainPrice));
  if (rescaled) return { value: rescaled, isRescaled: true };
  return { value: rounded ?? roundTo(stated, Math.max(2, minorDigits(currency))), isRescaled: false };
}

/** Groups by value what the page shows and what its markup states. */
export function gatherCandidates(appearances: Appearance[], amounts: Shown[], stated: Price[]): Candidate[] {
  const byValue = new Map<string | null, Candidate>();
  const candidateFor = (value: Money | null): Candidate => {
    const key = value && toDecimal(value);
    const candidate = byValue.get(key) ?? { value, backers: [], isRescaled: false, appearances: [], unusable: [] };
    byValue.set(key, candidate);
    return candidate;
  };
  for (const appearance of appearances) candidateFor(appearance.shown.amount.value).appearances.push(appearance);
  for (const price of stated) {
    const { value, isRescaled } = asShown(price.value, amounts);
    // Shops write 0 where they have no price.
    if (value.units === 0 && !byValue.has('0')) continue;
    const candidate = candidateFor(value);
    candidate.isRescaled = isRescaled && (candidate.isRescaled || candidate.backers.length === 0);
    candidate.backers.push(price);
  }
  for (const shown of amounts) {
    if (shown.isStruck || shown.isHidden) byValue.get(toDecimal(shown.amount.value))?.unusable.push(shown);
  }
  candidateFor(null);
  return [...byValue.values()];
}
