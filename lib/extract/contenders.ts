import { minorDigits } from '@/lib/core/money/currency';
import { type Money, money, roundTo, sameAmount, toDecimal } from '@/lib/core/money/money';
import type { Price } from '@/lib/core/reading';
import type { Shown } from './rank/amount-features';
import type { Candidate } from './rank/candidates';
import type { Features } from './rank/score';
import type { Markup } from './sources/markup';

/** One place where a contender appears: an amount on the page, or the markup alone. */
export interface Appearance {
  candidate: Candidate | null;
  features: Features;
}

/** A sum that may be the price, with everything that speaks for it. A null value stands for "the page shows no price". */
export interface Contender {
  value: Money | null;
  /** The markup that gives this sum, most trusted first. */
  backers: Price[];
  appearances: Appearance[];
}

/** The sums that a page may show for a markup value: rounded, or where the shop wrote cents or "1.450" for 1450. */
function spellings(value: Money): Money[] {
  const { units, scale, currency } = value;
  return [
    roundTo(value, minorDigits(currency)),
    ...(scale === 0 ? [money(units, 2, currency)] : scale > 2 ? [roundTo(value, 0)] : []),
    ...(scale <= 3 ? [money(units * 10 ** (3 - scale), 0, currency)] : []),
  ];
}

/** A markup value as the page shows it, or else rounded to its currency. */
export function asShown(value: Money, shown: Shown[]): Money {
  const isShown = (spelling: Money): boolean => shown.some(({ amount }) => sameAmount(amount.value, spelling));
  return [value, ...spellings(value)].find(isShown) ?? roundTo(value, Math.max(2, minorDigits(value.currency)));
}

function markupFeatures({ value, backers }: Contender, markup: Markup): Features {
  const sources = new Set(backers.map(({ source }) => source));
  const is = (other: Money | undefined): boolean => value !== null && other !== undefined && sameAmount(other, value);
  return {
    inMarkup: sources.size > 0,
    inSchemaMarkup: sources.has('json-ld') || sources.has('microdata') || sources.has('rdfa'),
    inMostTrustedMarkup: backers[0] !== undefined && backers[0] === markup.prices[0],
    inSeveralMarkups: sources.size > 1,
    isMarkupGuess: sources.size > 0 && markup.isGuess,
    isMarkupRange: backers[0]?.isRange === true,
    isMarkupListPrice: sources.size === 0 && is(markup.fields.listPrice?.value),
    isOtherVariant: sources.size === 0 && markup.otherPrices.some(is),
  };
}

/** Groups the page's and the markup's amounts by sum. */
export function gatherContenders(
  candidates: Candidate[],
  around: Shown[],
  markup: Markup,
  stock: Features,
): Contender[] {
  const isSoldOut = stock.soldOutWithoutBuyButton === true;
  const bySum = new Map<string, Contender>();
  const contenderFor = (value: Money): Contender => {
    const contender = bySum.get(toDecimal(value)) ?? { value, backers: [], appearances: [] };
    bySum.set(toDecimal(value), contender);
    return contender;
  };
  for (const price of markup.prices) {
    if (price.value.units > 0) contenderFor(asShown(price.value, around)).backers.push(price);
  }
  for (const candidate of candidates) {
    contenderFor(candidate.shown.amount.value).appearances.push({ candidate, features: candidate.features });
  }
  for (const contender of bySum.values()) {
    const { value, appearances, backers } = contender;
    const shared = markupFeatures(contender, markup);
    const timesShown = Math.log(Math.min(appearances.length, 4) || 1);
    const declared = backers[0]?.value.currency;
    for (const { features, candidate } of appearances) {
      const notMarkupCurrency =
        Boolean(declared) && candidate?.shown.amount.currencies?.includes(declared ?? '') === false;
      // A shop keeps the range of all variants under the title after one is chosen.
      const rangeDespiteVariant =
        markup.variantId !== null && backers.length === 0 && candidate?.shown.startsRange === true;
      Object.assign(features, shared, { timesShown, notMarkupCurrency, rangeDespiteVariant });
    }
    if (backers.length === 0) continue;
    const unusable = around.filter(
      ({ amount }) => appearances.length === 0 && sameAmount(amount.value, value as Money),
    );
    const isStruck = unusable.some((shown) => shown.isStruck && !shown.isHidden);
    const features = {
      ...shared,
      markupAlone: true,
      markupAloneAndSoldOut: isSoldOut && appearances.length === 0,
      markupIsStruck: isStruck,
      markupIsUnchosen: appearances.length > 0 && appearances.every(({ features }) => features.inUnchosenOption),
      markupIsHidden: !isStruck && unusable.length > 0,
    };
    appearances.push({ candidate: null, features });
  }
  return [
    ...bySum.values(),
    {
      value: null,
      backers: [],
      appearances: [
        {
          candidate: null,
          features: {
            none: true,
            noneAndSoldOut: isSoldOut,
            noneAndSoldOutSentence: stock.soldOutSentenceWithoutBuyButton === true,
            noneAndWithheld: stock.priceWithheld === true,
            noneButBuyable: stock.workingBuyButton === true,
          },
        },
      ],
    },
  ];
}
