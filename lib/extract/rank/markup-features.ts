import { sameAmount } from '@/lib/core/money/money';
import { givesWayToSale } from '../dom/shown';
import type { StockSigns } from '../fields/stock';
import type { Markup } from '../sources/markup';
import type { Candidate } from './candidates';
import { scorer, type Term } from './scorer';

/** A candidate on its page. */
export interface Contest extends Candidate {
  markup: Markup;
  stock: StockSigns;
}

const isBacked = ({ backers, isRescaled, value }: Contest): boolean =>
  backers.length > 0 && !isRescaled && !!value?.units;
const isUnshown = ({ appearances }: Contest): boolean => appearances.length === 0;

function isListPrice({ value, backers, markup: { fields } }: Contest): boolean {
  return backers.length === 0 && !!value && !!fields.listPrice && sameAmount(fields.listPrice.value, value);
}

function hasOtherSign({ backers, appearances }: Contest): boolean {
  const declared = backers[0]?.value.currency;
  const rulesOut = (currencies: string[] | null): boolean => !!declared && currencies?.includes(declared) === false;
  return appearances.length > 0 && appearances.every(({ shown }) => rulesOut(shown.amount.currencies));
}

/** A shop keeps the range of all variants under the title after one is chosen. */
function isRangeDespiteVariant({ markup, backers, appearances }: Contest): boolean {
  return (
    markup.variantId !== null &&
    backers.length === 0 &&
    appearances.every(({ shown }) => shown.startsRange || shown.previous?.startsRange)
  );
}

function isOnlyStruck(contest: Contest): boolean {
  return isUnshown(contest) && contest.unusable.some(({ isHidden }) => !isHidden);
}

function isOnlyBeforeSale(contest: Contest): boolean {
  return !isUnshown(contest) && contest.appearances.every(({ shown }) => givesWayToSale(shown));
}

const SET_ASIDE: Term['reason'][] = ['otherOption', 'bulk', 'addOn'];

function isOnlyAnotherOffer(contest: Contest): boolean {
  const isSetAside = ({ reason }: Term): boolean => SET_ASIDE.includes(reason);
  return !isUnshown(contest) && contest.appearances.every(({ terms }) => terms.some(isSetAside));
}

/** Evidence for a value, wherever it stands. */
export const valueTerms = scorer<Contest>('value', {
  timesShown: [0.7, ({ appearances }) => Math.log(Math.min(appearances.length, 4) || 1), 'repeated'],
  inMarkup: [2.5, isBacked, 'markup'],
  inSchemaMarkup: [
    1,
    (own) => isBacked(own) && own.backers.some(({ source }) => /json-ld|microdata|rdfa/.test(source)),
    'markup',
  ],
  inMostTrustedMarkup: [0.7, (own) => isBacked(own) && own.backers[0] === own.markup.prices[0], 'markup'],
  inSeveralMarkups: [0.5, (own) => isBacked(own) && own.backers.length > 1, 'markup'],
  freeInMarkup: [3, ({ backers, value }) => backers.length > 0 && value?.units === 0, 'markup'],
  markupGuess: [-2, (own) => isBacked(own) && own.markup.isGuess, 'markupDoubt'],
  markupRange: [-0.7, ({ backers }) => backers[0]?.isRange === true, 'markupDoubt'],
  rangeOfUnchosen: [-3, (own) => own.backers[0]?.isRange === true && isOnlyAnotherOffer(own), 'otherOption'],
  markupListPrice: [-2, isListPrice, 'former'],
  rangeAgainstMarkup: [
    -1.5,
    (own) =>
      own.backers.length === 0 &&
      own.markup.prices.length > 0 &&
      own.appearances.every(({ shown }) => shown.startsRange),
    'otherOption',
  ],
  notMarkupCurrency: [-3, hasOtherSign, 'markupDoubt'],
  rangeDespiteVariant: [-6, isRangeDespiteVariant, 'otherOption'],
});

/** What the markup's word is worth in place of an amount on the page. */
export const unshownTerms = scorer<Contest>('unshown', {
  always: [-3, () => true, 'notShown'],
  soldOut: [-2.5, (own) => isUnshown(own) && (own.stock.cannotBeBought || own.stock.explainsNoSale), 'soldOut'],
  struck: [-4, (own) => isOnlyStruck(own) || isOnlyBeforeSale(own), 'former'],
  hidden: [0.5, (own) => isUnshown(own) && own.unusable.length > 0 && !isOnlyStruck(own)],
  onlyAsAnotherOffer: [-3, isOnlyAnotherOffer, 'otherOption'],
});

/** Evidence that the page shows no price. */
export const noPriceTerms = scorer<Contest>('noPrice', {
  always: [-3.3, () => true],
  soldOut: [3, ({ stock }) => stock.cannotBeBought, 'soldOut'],
  soldOutSentence: [2.5, ({ stock }) => stock.explainsNoSale, 'soldOut'],
  withheld: [7, ({ stock }) => stock.withholdsPrice, 'withheld'],
  buyable: [-1, ({ stock }) => stock.working !== undefined, 'buyable'],
});
