import { compareAmounts } from '@/lib/core/money/money';
import { compareNames } from '@/lib/core/names';
import { type Box, wordsApart, wordsNear } from '../dom/boxes';
import { choiceAround, type PricedChoice } from '../dom/choices';
import { CUE } from '../dom/cues';
import type { Landmarks } from '../dom/landmarks';
import { NAMED } from '../dom/names';
import type { Page } from '../dom/page';
import { isPlainPrice, type Shown } from '../dom/shown';
import { wordingOf } from '../dom/wording';
import { periodIn } from '../fields/period';
import { scorer } from './scorer';

/** An amount on a product page. */
export interface Placed {
  page: Page;
  landmarks: Landmarks;
  shown: Shown;
  position: number;
  /** The amounts that could be the price, between the title and it, and after it. */
  earlier: Shown[];
  later: Shown[];
  /** The class names of the ancestors that it does not share with the title. */
  apart: number;
  /** Its box and three above. */
  ancestors: Box[];
  choice: PricedChoice | null;
  /** How many words the heading of its own block adds to the product's name, where it holds that name. */
  headingAdds: number | null;
}

const NEAREST_HEADING = 5;
const LONGEST_BUY_BOX = 40;
const QUANTITY_LABEL = /^[^\d\s]{1,9} ?\d{1,5}\D{0,8}$|^\d{1,5} ?(?:\+|[-–] ?\d+)\D{0,8}$/;
const FROM_ONE = /^1 ?(?:\+|[-–] ?\d+)$/;

function wordsAddedByHeading({ texts }: Page, { title }: Landmarks, position: number): number | null {
  for (let at = position - 1; title && at > title.position && at >= position - NEAREST_HEADING; at--) {
    if (!/^h[2-4]$/.test(texts.boxAt(at).tag)) continue;
    const heading = texts.strings[at] as string;
    return compareNames(title.words, heading).inOther < 1
      ? null
      : heading.split(' ').length - title.text.split(' ').length;
  }
  return null;
}

export function place(page: Page, landmarks: Landmarks, shown: Shown, contenders: Shown[]): Placed {
  const { box, amount } = shown;
  const { position } = amount;
  const order = (other: Shown): number => other.amount.position - position || other.amount.index - amount.index;
  const ancestors = [box, box.parent, box.parent?.parent, box.parent?.parent?.parent].filter((above) => !!above);
  return {
    page,
    landmarks,
    shown,
    position,
    earlier: contenders.filter((each) => order(each) < 0),
    later: contenders.filter((each) => order(each) > 0),
    ancestors,
    apart: wordsApart(box, landmarks.title?.box),
    choice: choiceAround(page, box, position, landmarks.title?.box.element),
    headingAdds: wordsAddedByHeading(page, landmarks, position),
  };
}

/** Where the offer that an amount opens ends: at the next buy button. */
function endOfOffer({ buyButtons }: Landmarks, { amount }: Shown): number {
  return buyButtons.find(({ position, isHidden }) => !isHidden && position > amount.position)?.position ?? Infinity;
}

/** A price and its button come first, so this is a bundle's, a suggestion's or another seller's. */
function isPastFirstOffer({ page, landmarks, earlier, position }: Placed): boolean {
  const first = earlier.find((each) => isPlainPrice(each) && !each.startsRange);
  // What is free is not bought: its button says "Install" or "Play".
  if (first?.amount.isWord && page.texts.elementAt(first.amount.last + 1).closest('button')) return true;
  return first !== undefined && position > endOfOffer(landmarks, first);
}

/** "£18 – £115" stays under the title, while the chosen option's price appears above the button. */
function isSettledRange({ landmarks, shown, position, later: [high, ...rest] }: Placed): boolean {
  if (!shown.startsRange || shown.wording.leading & CUE.from || !high) return false;
  const end = Math.min(endOfOffer(landmarks, shown), position + LONGEST_BUY_BOX);
  const isWithin = ({ amount }: Shown): boolean =>
    amount.position < end &&
    compareAmounts(shown.amount.value, amount.value) < 0 &&
    compareAmounts(amount.value, high.amount.value) <= 0;
  return rest.filter((each) => isWithin(each) && each.near & NAMED.price && isPlainPrice(each)).length === 1;
}

function distanceFromBuyButton({ landmarks: { buyButtons }, position }: Placed): number {
  // A price stands above its button more often than below.
  const distances = buyButtons.map((button) => Math.max(button.position - position, 2 * (position - button.position)));
  return distances.length > 0 ? Math.log1p(Math.min(100, ...distances) / 5) - 1.5 : 0;
}

function isInOptionList({ page, shown, ancestors }: Placed): boolean {
  return (
    shown.box.tag === 'option' || ancestors.some((above) => above.tag === 'label' || page.cards.repeats(above) > 2)
  );
}

/** A row that names a quantity and is cheaper than the one above it, or than the one below it for fewer. */
function isLaterTier({ page, shown, ancestors, position }: Placed): boolean {
  const { strings } = page.texts;
  const row = ancestors.find((above) => page.cards.repeats(above) > 1 && page.texts.holds(above.element, position - 1));
  if (!row) return false;
  const [start] = page.texts.spanOf(row.element, position);
  const quantityAt = (at: number): number => Number(QUANTITY_LABEL.exec(strings[at] ?? '')?.[0].match(/\d+/)?.[0]);
  const isTierForFewer = ({ amount, previous }: Shown): boolean =>
    amount.last < start
      ? amount === shown.previous?.amount
      : previous === shown && quantityAt(amount.position - (position - start)) < quantityAt(start);
  return QUANTITY_LABEL.test(strings[start] ?? '') && shown.higher.some(isTierForFewer);
}

/** The row for "1-99", after cheaper ones. */
function isLastTierForOne({ page, shown, position }: Placed): boolean {
  const followsCheaper = shown.previous !== undefined && shown.lower.includes(shown.previous);
  return (
    followsCheaper && shown.box.element.closest('tr') !== null && FROM_ONE.test(page.texts.strings[position - 1] ?? '')
  );
}

/** "€449", "+ €29.95 a month": the first sum of a contract. */
function opensContract({ page, shown: { amount } }: Placed): boolean {
  const next = page.amounts[amount.index + 1];
  if (next?.before !== '+' || next.position - amount.last > 1) return false;
  return periodIn(wordingOf(page, next).after) !== undefined;
}

/** The ends of a slider, or a search's price limits. */
function isInFilter({ apart, ancestors, landmarks }: Placed): boolean {
  const block = ancestors
    .slice(0, 3)
    .findLast(({ element }) => !element.contains(landmarks.title?.box.element ?? null));
  return Boolean(apart & NAMED.filter || block?.element.querySelector('[type=range],[role=slider]'));
}

const isInKnownPlace = ({ page, shown }: Placed): boolean | undefined =>
  page.marketplace && shown.box.element.closest(page.marketplace.price) !== null;
const within = (words: number) => (placed: Placed) => (placed.apart & words) !== 0;

export const styleRecurs = (page: Page, { box }: Shown): number => Math.log(Math.min(page.cards.sumsInSlotOf(box), 12));

/** Evidence from where an amount stands on a product page. */
export const placeTerms = scorer<Placed>('place', {
  firstAfterTitle: [1, ({ position, landmarks, earlier }) => position >= landmarks.origin && !earlier[0], 'first'],
  // Where several amounts look alike, coming first says little.
  firstOfItsStyle: [-1, ({ page, shown, earlier }) => !earlier[0] && styleRecurs(page, shown) > 0, 'oneOfMany'],
  laterThanOthers: [-0.8, ({ earlier }) => Math.log1p(earlier.length), 'far'],
  afterTitleBy: [-0.8, ({ position, landmarks }) => Math.log1p(Math.max(0, position - landmarks.origin) / 8), 'far'],
  beforeTitleBy: [-1, ({ position, landmarks }) => Math.log1p(Math.max(0, landmarks.origin - position) / 3), 'far'],
  pastFirstOffer: [-3, isPastFirstOffer, 'laterOffer'],
  settledRange: [-4, isSettledRange, 'otherOption'],
  farFromBuyButton: [-0.6, distanceFromBuyButton, 'buyable'],
  inTitle: [-2, ({ landmarks, shown }) => landmarks.title?.box.element.contains(shown.box.element) === true, 'inText'],
  afterRelatedHeading: [-4, ({ position, landmarks }) => position > landmarks.relatedFrom, 'elsewhere'],
  knownPlace: [3, (placed) => isInKnownPlace(placed) === true, 'calledPrice'],
  notKnownPlace: [-1, (placed) => isInKnownPlace(placed) === false],

  inRelated: [-2.5, within(NAMED.related), 'elsewhere'],
  inNamedCard: [-1, within(NAMED.card), 'elsewhere'],
  inChrome: [-2.5, within(NAMED.chrome), 'elsewhere'],
  // Below the title, "cart" names the buy form, and "header" the price's own block.
  inMasthead: [
    -4,
    ({ position, landmarks, apart, shown }) =>
      position < landmarks.origin && (apart & wordsNear(shown.box, 6) & NAMED.masthead) !== 0,
    'elsewhere',
  ],
  inFilter: [-6, isInFilter, 'elsewhere'],
  inOverlay: [-1.5, within(NAMED.overlay), 'elsewhere'],
  inProse: [-1.5, within(NAMED.prose), 'inText'],
  inLink: [-1.5, ({ ancestors }) => ancestors.some(({ tag }) => tag === 'a'), 'elsewhere'],
  styleRecurs: [-0.7, ({ page, shown }) => styleRecurs(page, shown), 'oneOfMany'],

  inOptionList: [-1.2, isInOptionList, 'oneOfMany'],
  inChosenOption: [
    1.5,
    (placed) => placed.choice?.isChosen ?? (isInOptionList(placed) && (placed.shown.near & NAMED.selected) !== 0),
    'chosenOption',
  ],
  inUnchosenOption: [-5, ({ choice }) => choice?.isChosen === false && !choice.isCheckbox, 'otherOption'],
  byCheckbox: [-5, ({ choice }) => choice?.isCheckbox === true, 'addOn'],
  opensContract: [-3, opensContract, 'instalment'],
  laterTier: [-5, isLaterTier, 'bulk'],
  lastTierForOne: [4, isLastTierForOne, 'calledPrice'],
  underOwnName: [1.5, ({ headingAdds }) => headingAdds !== null && headingAdds <= 1, 'calledPrice'],
  underLongerName: [-2.5, ({ headingAdds }) => headingAdds !== null && headingAdds > 1, 'addOn'],
});
