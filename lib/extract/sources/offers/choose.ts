import { labelKey } from '@/lib/core/chosen-options';
import { type Money, sameAmount } from '@/lib/core/money/money';
import type { Page } from '@/lib/extract/dom/page';
import { controlsOf } from '@/lib/extract/options/find-controls';
import { labeller, termsOf } from '@/lib/extract/options/published';
import { ageOf, selectionOn } from '@/lib/extract/options/selection';
import { variantCount } from './ids';
import type { Offer, Product } from './offer';

/** How strongly one fact of the page speaks for an offer. Zero where it says nothing. */
export type Clue = (offer: Offer) => number;

export interface Choice {
  offer: Offer;
  /** The offers that are as likely as it is, itself included. */
  ties: Offer[];
  /** Whether the page singles it out. If not, it only stands for the product. */
  isSelected: boolean;
}

const NOT_A_VARIANT = /^(?:utm_|gad_|qty$|quantity$|page$|_)/;

const ID_WEIGHT = 10;

function named(labels: string[]): Clue {
  const terms = termsOf(labels);
  if (terms.size === 0) return () => 0;
  return (offer) => {
    if (offer.ids.some((id) => terms.has(labelKey(id)))) return ID_WEIGHT;
    return [...termsOf(offer.names())].filter((option) => terms.has(option)).length;
  };
}

export function hasId(ids: string[]): Clue {
  const wanted = new Set(ids);
  return (offer) => Number(offer.ids.some((id) => wanted.has(id)));
}

export function costs(amount: Money | null): Clue {
  return (offer) => Number(amount && offer.amount && sameAmount(offer.amount, amount));
}

/** What a page says of the selected variant, the newest word first. */
export function pageClues(page: Page): Clue[] {
  const { changed, resting, first } = selectionOn(page);
  const { searchParams, hash, pathname } = page.url;
  const parameters = [...searchParams, ...new URLSearchParams(hash.slice(1))];
  const inAddress = parameters.filter(([key]) => !NOT_A_VARIANT.test(key)).map(([key, value]) => value || key);
  const inPath = new Set(pathname.split(/[/.-]/));
  const comesFirst = named(first);
  return [
    named(changed),
    named(inAddress),
    ({ url }) => Number(url?.pathname === pathname && url.hash === hash),
    ({ url }) => Number(url?.pathname === pathname),
    ({ ids }) => Number(ids.some((id) => id.length > 3 && inPath.has(id))),
    named(resting),
    // Nobody chose these, so they must not make a product look sold out.
    (offer) => (offer.isSoldOut ? 0 : comesFirst(offer)),
  ];
}

/** Whether an offer is for another value than one that was chosen in the page. A list may lack the chosen variant. */
export function isRuledOut(page: Page): (offer: Offer) => boolean {
  const groups = controlsOf(page);
  const chosen = groups.map(
    ({ values }) => values.find(({ isChosen, element }) => isChosen && ageOf(page, element) === 'changed')?.label,
  );
  if (!chosen.some(Boolean)) return () => false;
  const labelsOf = labeller(groups);
  return (offer) =>
    labelsOf(offer).some((label, order) => typeof label === 'string' && (chosen[order] ?? label) !== label);
}

/** Which offer a page is likely to show where it names none. What one source knows of an offer holds for all. */
export function preferencesIn(products: Product[]): Clue[] {
  const idsOf = (offers: Offer[]): string[] => offers.flatMap(({ ids }) => ids);
  const isSoldOut = hasId(idsOf(products.flatMap(({ offers }) => offers.filter((offer) => offer.isSoldOut))));
  const singles = products.flatMap(({ offers }) => (offers.length === 1 ? offers : []));
  return [
    ({ amount }) => Number(amount !== null),
    ({ isUsed }) => Number(!isUsed),
    (offer) => Number(!offer.isSoldOut && (offer.ids.length === 0 || !isSoldOut(offer))),
    hasId(idsOf(singles)),
    costs(singles.find(({ amount }) => amount)?.amount ?? null),
  ];
}

function narrow(offers: Offer[], clues: Clue[]): Offer[] {
  let pool = offers;
  for (const clue of clues) {
    if (pool.length < 2) break;
    const scores = pool.map(clue);
    const best = scores.reduce((a, b) => Math.max(a, b));
    pool = pool.filter((_, index) => scores[index] === best);
  }
  return pool;
}

/** Narrows a product's offers clue by clue. A clue that fits none of those that are left is passed over. */
export function chooseOffer({ offers, initial }: Product, clues: Clue[], preferences: Clue[]): Choice | null {
  const pool = narrow(offers, clues);
  const hasVariants = variantCount(offers) > 1;
  const isNarrowed = pool.length < offers.length;
  if (initial && pool.length > 1 && (!isNarrowed || pool.includes(initial))) {
    return { offer: initial, ties: [initial], isSelected: hasVariants && offers.includes(initial) };
  }
  const [offer] = narrow(pool, preferences);
  return offer ? { offer, ties: pool, isSelected: hasVariants && isNarrowed && variantCount(pool) < 2 } : null;
}
