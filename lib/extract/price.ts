import { A_WORD } from '@/lib/core/letters';
import { compareAmounts } from '@/lib/core/money/money';
import type { Price, Reading } from '@/lib/core/reading';
import type { Trace } from '@/lib/core/trace';
import type { Source } from '@/lib/core/values';
import { CUE, cuesIn } from './dom/cues';
import { pathOf } from './dom/path';
import { isPlainPrice } from './dom/shown';
import { slotInText, slotOf } from './dom/slots';
import type { Evidence } from './evidence';
import { withCurrency } from './fields/currency';
import { periodOf } from './fields/period';
import { type Advice, pointsAt, withAdvice } from './rank/advice';
import type { Appearance } from './rank/candidates';
import { doubtAbout } from './rank/confidence';
import type { Ranked } from './rank/ranking';
import { secondPricesAmong } from './rank/second-prices';
import { reasonsIn, roleIn, rolesIn } from './rank/trace';
import { lastingLooksOf } from './sources/selectors/describe';

export interface PriceDecision {
  winner: Ranked;
  values: Pick<
    Reading,
    'price' | 'sure' | 'rivals' | 'conflict' | 'secondPrices' | 'withoutPlan' | 'uncorrected' | 'slots'
  >;
  trace: Trace;
}

const LONGEST_CONTEXT = 60;
const STRAY_MARKS = /^[\s.,;:()（）|]+|[\s,;:()（）|]+$/g;
const MOST_RIVALS = 4;
const MOST_REASONS = 4;
const LEAST_RIVAL_CHANCE = 0.01;
const WAYS_TO_BUY_TEXTS = 20;
const MOST_SLOTS = 6;

/** A button's words, or the end of another sentence, do not say what an amount is. */
function isCaption(words: string): boolean {
  const cues = cuesIn(words);
  return (A_WORD.test(words) || cues === CUE.gross) && !(cues & CUE.buy) && !/\S{5}[.!?]$/.test(words);
}

/** The plain price follows it, as with a subscription. A ticked box in "Bought together" only repeats the price. */
function isChosenWayToBuy({ terms }: Appearance): boolean {
  return terms.some(({ reason }) => reason === 'chosenOption') && roleIn(terms) !== 'addOn';
}

function priceOf(
  { page, markup }: Evidence,
  { value, backers, appearance, appearances }: Ranked,
  finder: Source,
): Price[] {
  if (!value) return [];
  const [backer] = backers;
  const declared = [...backers, ...markup.prices].find((price) => price.value.currency)?.value.currency ?? null;
  const source = finder === 'pick' ? finder : (backer?.source ?? finder);
  if (!appearance) return backer ? [{ ...backer, source, value: { ...value, currency: declared } }] : [];
  const { amount, wording, startsRange } = appearance.shown;
  const chosen = appearances.find(isChosenWayToBuy);
  const label = [wording.before, wording.after].map((words) => words.replace(STRAY_MARKS, '')).find(isCaption);
  return [
    {
      value: withCurrency(page, amount, declared),
      source,
      element: pathOf(amount.element),
      markup: backer?.markup,
      isRange: startsRange && !(backer && markup.variantId),
      period: periodOf(appearance.shown),
      context: label?.slice(0, LONGEST_CONTEXT),
      roles: [...new Set([appearance, chosen].flatMap((each) => rolesIn(each?.terms ?? [])))],
    },
  ];
}

/** Beside a chosen subscription, the one higher price that stands by a way to buy which is not chosen. */
function buyingOnce({ appearances }: Ranked, others: Ranked[]): Ranked[] {
  const plan = appearances.find(isChosenWayToBuy);
  if (!plan || roleIn(plan.terms) !== 'member') return [];
  const isOtherWay = ({ shown, terms }: Appearance): boolean =>
    roleIn(terms) === 'otherOption' &&
    isPlainPrice(shown) &&
    Math.abs(shown.amount.position - plan.shown.amount.position) <= WAYS_TO_BUY_TEXTS &&
    compareAmounts(shown.amount.value, plan.shown.amount.value) > 0;
  const found = others.flatMap((other) => {
    const appearance = other.appearances.find(isOtherWay);
    return appearance ? { ...other, appearance } : [];
  });
  return found.length === 1 ? found : [];
}

/** Hidden copies count, since a fetched page cannot tell which of them a tab would show. */
function slotsOf({ page }: Evidence, { appearance, appearances, unusable }: Ranked): string[] {
  const copies = [...appearances.map(({ shown }) => shown), ...unusable];
  const inTemplate = [...new Set(copies.map(({ box }) => slotOf(box)))].slice(0, MOST_SLOTS);
  const amount = appearance?.shown.amount;
  // Generated class names change with a shop's releases. Without them, it takes the same words around it too.
  return amount ? [...inTemplate, `${lastingLooksOf(amount.element)} ${slotInText(page.texts, amount)}`] : inTemplate;
}

/** The one ranking has the say, and only the user's pick overrides it. */
export function decidePrice(evidence: Evidence, advice: Advice, picked: Ranked | undefined): PriceDecision {
  const [own] = evidence.ranking;
  const ranking = withAdvice(evidence.ranking, advice);
  const winner = picked ?? ranking[0];
  const others = ranking.filter(({ value }) => value !== winner.value);
  const doubt = picked ? null : doubtAbout(winner, own, advice);

  const isCorrected = pointsAt(advice.correction, winner);
  const advisor =
    isCorrected || pointsAt(advice.template, winner) ? 'template' : pointsAt(advice.model, winner) && 'model';
  const [price = null] = priceOf(evidence, winner, picked ? 'pick' : advisor || 'visible');
  const pricesOf = (candidates: Ranked[]): Price[] => candidates.flatMap((each) => priceOf(evidence, each, 'visible'));
  const sure = price !== null && doubt === null;
  const rivals = others
    .filter(({ value }) => value)
    .filter(({ chance, backers }, order) => order === 0 || chance >= LEAST_RIVAL_CHANCE || backers.length > 0);
  const isStated = ({ backers }: Ranked): boolean => !!backers[0] && backers[0] === evidence.markup.prices[0];
  const stated = others.filter(isStated);
  // The markup may dispute a subscription's price only because it states the plain one.
  const contenders = picked ? [] : [winner, ...(sure ? [] : rivals)];
  const [once] = pricesOf(
    contenders.flatMap((plan) => buyingOnce(plan, ranking)).filter((one) => sure || isStated(one)),
  );

  return {
    winner,
    values: {
      price,
      sure,
      slots: slotsOf(evidence, winner),
      rivals: price && !sure ? pricesOf(rivals.slice(0, MOST_RIVALS)) : [],
      secondPrices: sure ? pricesOf(secondPricesAmong(others, winner, evidence.landmarks.origin)) : [],
      withoutPlan: once && { ...once, roles: [] },
      conflict: (price && winner.backers.length === 0 && pricesOf(stated)[0]) || null,
      uncorrected: isCorrected && !picked && own.value !== winner.value ? pricesOf([own])[0]?.value : undefined,
    },
    trace: {
      doubt: price && doubt,
      candidates: [winner, ...others.filter(({ value, chance }) => value || chance >= LEAST_RIVAL_CHANCE)]
        .slice(0, MOST_RIVALS + 1)
        .map((candidate) => {
          const [shown] = pricesOf([candidate]);
          const reasons = reasonsIn(candidate.terms);
          const [pros, cons] = [reasons.pros.slice(0, MOST_REASONS), reasons.cons.slice(0, MOST_REASONS)];
          const all = candidate === picked ? ['picked' as const, ...pros] : pros;
          return { value: shown?.value ?? null, element: shown?.element, pros: all, cons };
        }),
    },
  };
}
