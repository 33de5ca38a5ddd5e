import type { ReadHints } from '@/lib/core/hints';
import { type Money, sameAmount } from '@/lib/core/money/money';
import type { PricePick } from '@/lib/core/pick';
import type { Price, Reading } from '@/lib/core/reading';
import type { Source } from '@/lib/core/values';
import { asShown } from './contenders';
import type { Page } from './dom/page';
import { elementAt, pathOf } from './dom/path';
import { type Evidence, type Ranked, SURE } from './evidence';
import { withCurrency } from './fields/currency';
import type { Pointers } from './pointers';
import { priceIn } from './rank/price-in';
import { placedPrice } from './sources/selectors/place';
import { isUsable, locate } from './sources/selectors/pointers';

export type PriceDecision = Pick<Reading, 'price' | 'sure' | 'rivals' | 'conflict' | 'pick'>;

const LONGEST_CONTEXT = 60;
const LEAST_SURE_SCORE = -1;
const MOST_RIVALS = 4;
const LEAST_RIVAL_CHANCE = 0.01;
/** The chance from which the page's own reading counts as agreeing with a model. */
const LIKELY = 0.6;

function declaredCurrency(prices: Price[]): string | null {
  return prices.find(({ value }) => value.currency)?.value.currency ?? null;
}

function priceOf(evidence: Evidence, { value, backers, candidate }: Ranked): Price | null {
  if (!value) return null;
  const [backer] = backers;
  const declared = declaredCurrency(backers) ?? declaredCurrency(evidence.markup.prices);
  if (!candidate) return backer ? { ...backer, value: { ...value, currency: declared } } : null;
  const { amount, wording, startsRange } = candidate.shown;
  return {
    value: withCurrency(evidence.page, amount, declared),
    source: backer?.source ?? 'visible',
    element: pathOf(amount.element),
    markup: backer?.markup,
    isRange: startsRange && !(backer && evidence.markup.variantId),
    context: (/\p{L}/u.test(wording.before) ? wording.before : wording.after).slice(0, LONGEST_CONTEXT) || undefined,
  };
}

/** The price in an element that someone pointed at, unless the element may not speak for the product. */
function pointedPrice(evidence: Evidence, element: Element | null | undefined, source: Source): Price | null {
  const { page, markup } = evidence;
  const shown =
    element && isUsable(page, element, 'price') ? priceIn(page, element, declaredCurrency(markup.prices)) : null;
  return shown && { value: shown.price, source, element: pathOf(shown.element), isRange: shown.isRange };
}

/** Whether a page that shows its product keeps this element from view. */
function isHeldBack({ page, landmarks: { title } }: Evidence, element: Element): boolean {
  return page.isUnseen(element) && !(title && page.isUnseen(title.box.element));
}

/** Whether a price stands in an element that a script has yet to show, and may never show. */
function isWaiting(page: Page, { element: path }: Price): boolean {
  const element = path && elementAt(page.document, path);
  return element ? page.isUnseen(element) : false;
}

function pickedPrice(evidence: Evidence, pick: PricePick): Price | 'yielded' | 'missing' {
  if ('source' in pick) {
    const price = evidence.markup.prices.find(({ source }) => source === pick.source);
    if (!price) return 'missing';
    const value = asShown(price.value, evidence.around);
    const isStruck = evidence.ranking.some(
      (ranked) => ranked.backers.includes(price) && ranked.appearances.some(({ features }) => features.markupIsStruck),
    );
    return isStruck ? 'yielded' : { ...price, value, source: 'pick' };
  }
  const { page } = evidence;
  const element = locate(page, pick.locators);
  if (element && (!isUsable(page, element, 'price') || isHeldBack(evidence, element))) {
    return page.cardOf(element) ? 'missing' : 'yielded';
  }
  return pointedPrice(evidence, element, 'pick') ?? 'missing';
}

/** The order of sources: the user's pick, markup that the page bears out, the shop's template, the model, the page. */
export function decidePrice(evidence: Evidence, hints: ReadHints, pointers: Pointers): PriceDecision {
  const { page, ranking, markup } = evidence;
  const [top] = ranking;
  const pick = hints.picks?.find(({ variantId }) => variantId === markup.variantId)?.pick;
  const picked = pick ? pickedPrice(evidence, pick) : null;

  const decision = (price: Price | null, isCertain: boolean): PriceDecision => {
    const differs = (value: Money | null): boolean => value !== null && !(price && sameAmount(value, price.value));
    const others = ranking.filter(({ value }) => differs(value));
    const stated = ranking.find(({ backers }) => backers[0] && backers[0] === markup.prices[0]);
    const isBacked = ranking.some(({ value, backers }) => backers.length > 0 && !differs(value));
    const sure = isCertain && price !== null && (isBacked || price.source === 'pick' || !isWaiting(page, price));
    return {
      price,
      sure,
      rivals: (sure || !price ? [] : others)
        .filter(({ chance, backers }, order) => order === 0 || chance >= LEAST_RIVAL_CHANCE || backers.length > 0)
        .slice(0, MOST_RIVALS)
        .flatMap((ranked) => priceOf(evidence, ranked) ?? []),
      conflict: price && stated && !isBacked ? priceOf(evidence, stated) : null,
      pick: picked === null || typeof picked === 'string' ? picked : 'used',
    };
  };

  if (picked && typeof picked !== 'string') return decision(picked, true);
  const onDevice = priceOf(evidence, top);
  // Being the only amount on the page is not enough: something must speak for it.
  const isSure = onDevice !== null && top.chance >= SURE && top.score > LEAST_SURE_SCORE;
  if (isSure && top.backers.length > 0) return decision(onDevice, true);

  const agrees = (price: Price): boolean => onDevice !== null && sameAmount(price.value, onDevice.value);
  const templated = pointedPrice(evidence, pointers.template.price, 'template');
  // A template that contradicts a sure reading may have met a redesign.
  if (templated) return decision(templated, agrees(templated) || (onDevice ? !isSure : top.chance < SURE));
  const modelled = isSure ? null : pointedPrice(evidence, pointers.model.price, 'model');
  if (modelled) return decision(modelled, agrees(modelled) && top.chance >= LIKELY);
  const isOpen = top.chance < SURE && top.backers.length === 0;
  const placed = isOpen && pointedPrice(evidence, placedPrice(page, hints.templates), 'template');
  return placed && !agrees(placed) ? decision(placed, false) : decision(onDevice, isSure);
}
