import { sameAmount } from '@/lib/core/money/money';
import { type Appearance, type Contender, gatherContenders } from './contenders';
import type { Page } from './dom/page';
import { type StockEvidence, stockEvidence } from './fields/stock';
import type { Shown } from './rank/amount-features';
import { priceCandidates, shownAround } from './rank/candidates';
import { findLandmarks, type Landmarks } from './rank/landmarks';
import { chances, score } from './rank/score';
import WEIGHTS from './rank/weights.json';
import { searchState } from './sources/embedded/embedded';
import type { Markup } from './sources/markup';

/** The chance from which a price counts as sure. */
export const SURE = 0.85;

export interface Ranked extends Contender {
  chance: number;
  score: number;
  /** Its likeliest place on the page, if it has one. */
  candidate: Appearance['candidate'];
}

/** All that the readers found on a page, before anything is decided. */
export interface Evidence {
  page: Page;
  markup: Markup;
  landmarks: Landmarks;
  around: Shown[];
  stock: StockEvidence;
  /** The likeliest first. Never empty: "no price" always contends. */
  ranking: [Ranked, ...Ranked[]];
}

function rank(contenders: Contender[]): Evidence['ranking'] {
  const ranking = contenders.map((contender): Ranked => {
    const scored = contender.appearances.map(({ candidate, features }) => ({
      candidate,
      score: score(features, WEIGHTS.price),
    }));
    scored.sort((a, b) => b.score - a.score);
    const candidate = scored.find((appearance) => appearance.candidate)?.candidate ?? null;
    return { ...contender, chance: 0, score: scored[0]?.score ?? 0, candidate };
  });
  for (const [index, chance] of chances(ranking.map((ranked) => ranked.score)).entries()) {
    (ranking[index] as Ranked).chance = chance;
  }
  return ranking.sort((a, b) => b.chance - a.chance) as Evidence['ranking'];
}

/** Where the page shows the price of another of the markup's offers, that offer is the one selected. */
export function withShownOffer(evidence: Evidence): Evidence {
  const {
    markup,
    ranking: [top, ...others],
  } = evidence;
  const amount =
    top.backers.length === 0 &&
    !top.candidate?.shown.startsRange &&
    markup.otherPrices.find((other) => top.value && sameAmount(other, top.value));
  const offer = amount && markup.offerAt(amount);
  if (!offer || offer.prices.length === 0) return evidence;
  const backers = offer.prices.filter(({ value }) => sameAmount(value, amount));
  return { ...evidence, markup: offer, ranking: [{ ...top, backers }, ...others] };
}

export function gatherEvidence(page: Page, published: Markup): Evidence {
  const landmarks = findLandmarks(page, published.fields.name?.value);
  const around = shownAround(page, landmarks);
  const stock = stockEvidence(landmarks);
  // Under "Call for price", a hidden price is not waiting to be shown.
  const candidates = priceCandidates(page, landmarks, around).filter(
    ({ features }) => !(features.waitsForScript && stock.features.priceWithheld),
  );
  let markup = published;
  let ranking = rank(gatherContenders(candidates, around, markup, stock.features));
  // Searching a page's scripts is slow, so it waits until nothing else gives a sure price.
  if (markup.prices.length === 0 && (ranking[0].chance < SURE || !ranking[0].value)) {
    const state = searchState(page);
    markup = {
      ...markup,
      prices: state.prices,
      otherPrices: state.otherPrices,
      fields: { ...state.fields, ...markup.fields },
    };
    if (markup.prices.length > 0) ranking = rank(gatherContenders(candidates, around, markup, stock.features));
  }
  return { page, markup, landmarks, around, stock, ranking };
}
