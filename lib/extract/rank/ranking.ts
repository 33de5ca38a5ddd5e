import { sameAmount } from '@/lib/core/money/money';
import type { StockSigns } from '../fields/stock';
import type { Markup } from '../sources/markup';
import type { Appearance, Candidate } from './candidates';
import { noPriceTerms, unshownTerms, valueTerms } from './markup-features';
import { chances, type Term, total } from './scorer';
import { headlineAmong, isUpstaged, undercutsMarkup } from './upstaging';

export interface Ranked extends Candidate {
  /** Its likeliest place on the page, if it has one. */
  appearance: Appearance | undefined;
  /** The evidence that makes its score. */
  terms: Term[];
  score: number;
  /** By the page and its markup alone. */
  chance: number;
  /** The same, or less if it owes that to the hunch that a rival is a later offer's. */
  leastChance: number;
  /** Whether more than one piece of markup speaks for it. */
  isBorneOut: boolean;
  /** Whether an earlier amount has as good a claim. */
  isUpstaged: boolean;
  undercutsMarkup: boolean;
}

/** The likeliest first. Never empty: "no price" is always a candidate. */
export type Ranking = [Ranked, ...Ranked[]];

/** The evidence for each way in which a candidate could be the price. It scores as the best of them. */
export function casesFor(candidate: Candidate, markup: Markup, stock: StockSigns): Term[][] {
  const contest = { ...candidate, markup, stock };
  if (!candidate.value) return [noPriceTerms(contest)];
  const places = candidate.appearances.map(({ terms }) => terms);
  if (candidate.backers.length > 0 && candidate.value.units > 0) places.push(unshownTerms(contest));
  const shared = valueTerms(contest);
  return places.map((terms) => [...terms, ...shared]);
}

const strongest = <T>(options: T[], termsOf: (option: T) => Term[]): T | undefined =>
  options.toSorted((a, b) => total(termsOf(b)) - total(termsOf(a)))[0];

/** A hidden copy or a second kind of markup bears markup out. So does the range of variants that a page shows for one. */
function isBorneOut({ appearances, unusable, backers }: Candidate, candidates: Candidate[], markup: Markup): boolean {
  const showsRange = ({ value, appearances }: Candidate): boolean =>
    appearances.some(({ shown }) => shown.startsRange) &&
    markup.otherPrices.some((other) => value && sameAmount(other, value));
  return (
    appearances.length + unusable.length > 0 ||
    backers.length > 1 ||
    (markup.variantId !== null && candidates.some(showsRange))
  );
}

/** A sticky bar's button, under another amount, makes the price itself look like a later offer's. */
const withoutHunch = (terms: Term[]): Term[] => terms.filter(({ reason }) => reason !== 'laterOffer');

export function rank(candidates: Candidate[], markup: Markup, stock: StockSigns): Ranking {
  const headline = headlineAmong(candidates);
  const cases = candidates.map((candidate) => casesFor(candidate, markup, stock));
  const best = cases.map((each) => strongest(each, (terms) => terms) ?? []);
  const chance = chances(best.map(total));
  const waryChance = chances(cases.map((each) => Math.max(...each.map(withoutHunch).map(total))));
  const ranked = candidates.map((candidate, index): Ranked => {
    const terms = best[index] ?? [];
    return {
      ...candidate,
      appearance: strongest(candidate.appearances, (each) => each.terms),
      terms,
      score: total(terms),
      chance: chance[index] ?? 0,
      leastChance: Math.min(chance[index] ?? 0, waryChance[index] ?? 0),
      isBorneOut: isBorneOut(candidate, candidates, markup),
      isUpstaged: isUpstaged(candidate, headline, stock),
      undercutsMarkup: undercutsMarkup(candidate, candidates),
    };
  });
  return ranked.sort(byScore) as Ranking;
}

export function byScore(a: Ranked, b: Ranked): number {
  return b.score - a.score;
}
