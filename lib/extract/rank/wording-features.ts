import { OUTRIGHT } from '../data/option-words';
import { CUE } from '../dom/cues';
import { NAMED } from '../dom/names';
import { charactersBeside, isGross, isSaving, type Shown } from '../dom/shown';
import { scorer } from './scorer';

// "ab 3 Stück", "10+", "5 or more", "2 for": a quantity stands right before the amount.
const BULK_TIER =
  /^(?:\D{2,12} \d{1,3} \D{2,12}|\d+(?:\s?\+| \S{1,4} (?:more|mehr|plus|más|mais|più|meer))|(?:\w+ )?\d for) ?:?$/;
// "As low as $2 when you buy 500+": the quantity follows.
const LEAST_QUANTITY = /^[^\d(]{1,24}\d{2,5} ?\+/;
const SHORT_LABEL = 12;
/** "Club price" does not call an amount the price. */
const OTHER_PRICE = CUE.former | CUE.member;

const named = (words: number) => (shown: Shown) => (shown.close & words) !== 0;
const inNamed = (words: number) => (shown: Shown) => (shown.near & words) !== 0;
const says = (cues: number) => (shown: Shown) => (shown.wording.leading & cues) !== 0;
const saysAround = (cues: number) => (shown: Shown) => ((shown.wording.leading | shown.wording.attached) & cues) !== 0;

export function isSurcharge({ amount, wording, previous }: Shown): boolean {
  return /[+−]$/.test(wording.before) || (/^\(?-$/.test(amount.before) && previous?.startsRange !== true);
}

function sentenceLength(shown: Shown): number {
  return Math.log1p(Math.max(0, charactersBeside(shown) - SHORT_LABEL) / 10);
}

function isBulkTier({ wording: { before, after, leading } }: Shown): boolean {
  if (leading & CUE.from && LEAST_QUANTITY.test(after)) return true;
  return BULK_TIER.test(before) && (/^(?:\d|da |dès )| for$/i.test(before) || (leading & CUE.from) !== 0);
}

function thenSaysShipping({ wording: { attached, trailing, after } }: Shown): boolean {
  return (attached & CUE.shipping) !== 0 && !(trailing & CUE.gross) && !/^[+&*]/.test(after);
}

function saysNet({ wording: { leading, trailing } }: Shown): boolean {
  return ((leading | trailing) & CUE.net) !== 0 && !(trailing & CUE.gross);
}

/** Evidence from an amount's own words and class names. It needs no product page, so it serves a list's card as well. */
export const wordingTerms = scorer<Shown>('wording', {
  unsigned: [-2, ({ amount }) => !amount.currencies, 'noSign'],
  // Such as a rating.
  unsignedAndUnnamed: [-1.5, ({ amount, near }) => !amount.currencies && !(near & NAMED.price), 'noSign'],
  hasCents: [0.2, ({ amount }) => amount.value.scale > 0],
  zero: [-8, ({ amount }) => amount.value.units === 0 && !amount.isWord, 'zero'],
  free: [-1, ({ amount }) => amount.isWord === true],
  inSentence: [-1.5, sentenceLength, 'inText'],
  bracketed: [-2, (shown) => /[(（][^)）]{0,12}$/.test(shown.wording.before) && !isGross(shown), 'inText'],
  surcharge: [-4, isSurcharge, 'addOn'],
  onBuyButton: [1, ({ wording }) => ((wording.leading | wording.trailing) & CUE.buy) !== 0, 'buyable'],
  bulkTier: [-3, isBulkTier, 'bulk'],
  perMeasure: [-4, ({ wording }) => wording.measure !== null, 'perUnit'],

  namedPrice: [1.5, named(NAMED.price), 'calledPrice'],
  inNamedPrice: [1, inNamed(NAMED.price), 'calledPrice'],
  namedCurrent: [1, ({ close, near }) => (close & NAMED.current) !== 0 && (near & NAMED.price) !== 0, 'calledPrice'],
  namedFormer: [-3.5, ({ close, box }) => (close & NAMED.former) !== 0 && !(box.own & NAMED.current), 'former'],
  namedSaving: [-1.5, named(NAMED.saving), 'saving'],
  namedShipping: [-2.5, inNamed(NAMED.shipping), 'shipping'],
  namedInstalment: [-2.5, inNamed(NAMED.instalment), 'instalment'],
  namedUnit: [-1, named(NAMED.unit), 'perUnit'],
  namedNet: [-1.5, named(NAMED.net), 'net'],
  // A block that is named after its subscription holds the plain price too.
  namedMember: [-1.5, (shown) => inNamed(NAMED.member)(shown) && !OUTRIGHT.test(shown.wording.before), 'member'],

  saysPrice: [1, ({ wording }) => (wording.leading & (CUE.price | OTHER_PRICE)) === CUE.price, 'calledPrice'],
  saysFormer: [-4, says(CUE.former), 'former'],
  saysSaving: [-3.5, says(CUE.saving), 'saving'],
  thenSaysSaving: [-3, isSaving, 'saving'],
  saysShipping: [-4, says(CUE.shipping), 'shipping'],
  thenSaysShipping: [-2, thenSaysShipping, 'shipping'],
  saysInstalment: [-4, saysAround(CUE.instalment), 'instalment'],
  saysMember: [-3.5, saysAround(CUE.member), 'member'],
  saysUsed: [-4.5, says(CUE.used), 'used'],
  saysNet: [-1.5, saysNet, 'net'],
  saysGross: [1, isGross, 'gross'],
  saysTotal: [-1.5, says(CUE.total), 'total'],
  saysAddOn: [-2.5, says(CUE.addOn), 'addOn'],
  saysStartingBid: [-3, says(CUE.startingBid), 'startingBid'],
});
