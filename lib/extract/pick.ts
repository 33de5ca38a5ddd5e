import type { Knowledge } from '@/lib/core/knowledge';
import { sameAmount } from '@/lib/core/money/money';
import type { PricePick, Traits } from '@/lib/core/pick';
import type { Reading } from '@/lib/core/reading';
import type { Amount } from './dom/amounts';
import { CUE, cuesIn } from './dom/cues';
import type { Page } from './dom/page';
import { elementAt } from './dom/path';
import { RANKED_HEADING } from './dom/rows';
import { textOf } from './dom/text';
import type { Evidence } from './evidence';
import type { Ranked } from './rank/ranking';
import { describePicked, locatePicked, pickedIn } from './sources/selectors/picked';

/** What has become of a pick on a page. */
type PickedPlace = { amount: Amount } | { source: string } | 'yielded' | 'missing';

export interface PlacedPick {
  pick: PricePick;
  place: PickedPlace;
  /** The blocks of its rows, the outermost first. */
  rows: Element[];
}

function pickFor(page: Page, { pointing, picks }: Knowledge, variantId: string | null): PricePick | null {
  if (pointing?.field !== 'price') return picks?.find((each) => each.variantId === variantId)?.pick ?? null;
  if ('source' in pointing) return { source: pointing.source };
  const element = elementAt(page.document, pointing.path);
  return element && describePicked(page, element, pointing.amount);
}

function placeOf(page: Page, element: Element | undefined, traits: Traits): PickedPlace {
  // A row is known by its words, so it may look like a card.
  if (!element || (!traits.rows && page.cardOf(element))) return 'missing';
  if (page.isHidden(element) || page.isStruck(element)) return 'yielded';
  const amount = pickedIn(page, element, traits);
  return amount ? { amount } : 'missing';
}

/** The pick that the user has just made, or else the one kept for this variant. */
export function placedPick(page: Page, knowledge: Knowledge, variantId: string | null): PlacedPick | null {
  const pick = pickFor(page, knowledge, variantId);
  if (!pick || 'source' in pick) return pick && { pick, place: pick, rows: [] };
  const { price, rows } = locatePicked(page, pick);
  return { pick, place: placeOf(page, price?.element, pick), rows };
}

/** Whether the last heading before a pick, of the suggestions' rank or above, is one such as "You may also like". */
function isAmongSuggestions({ page, landmarks: { relatedFrom } }: Evidence, { place }: PlacedPick): boolean {
  if (typeof place === 'string' || !('amount' in place) || place.amount.position < relatedFrom) return false;
  const rank = page.texts.elementAt(relatedFrom).closest(RANKED_HEADING)?.localName ?? 'h2';
  const last = [...page.document.querySelectorAll(RANKED_HEADING)].findLast(
    (heading) => heading.localName <= rank && page.texts.positionOf(heading) <= place.amount.position,
  );
  return !last || page.texts.positionOf(last) <= relatedFrom || (cuesIn(textOf(last)) & CUE.related) !== 0;
}

/** A suggested product's price may have the same looks and words, so a pick remembers whether it was made among those. */
export function clearOfSuggestions(evidence: Evidence, placed: PlacedPick, { pointing }: Knowledge): PlacedPick {
  const { pick } = placed;
  if ('source' in pick) return placed;
  const isSuggested = isAmongSuggestions(evidence, placed);
  if (pointing?.field === 'price') return { ...placed, pick: { ...pick, isSuggested } };
  return isSuggested && pick.isSuggested === false ? { pick, place: 'missing', rows: [] } : placed;
}

/** The candidate that a pick names. Another row's price is another offer's, so a lost row leaves no price. */
export function pickedCandidate(
  { ranking }: Evidence,
  { pick, place }: PlacedPick,
): [candidate: Ranked | undefined, state: NonNullable<Reading['pick']>] {
  if (typeof place === 'string') {
    return ['locators' in pick && pick.rows ? ranking.find(({ value }) => !value) : undefined, place];
  }
  if ('amount' in place) {
    const candidate = ranking.find(({ value }) => value && sameAmount(value, place.amount.value));
    const appearance = candidate?.appearances.find(({ shown }) => shown.amount === place.amount);
    return candidate && appearance ? [{ ...candidate, appearance }, 'used'] : [undefined, 'missing'];
  }
  const candidate = ranking.find(({ backers }) => backers.some(({ source }) => source === place.source));
  const isStruck = !candidate?.appearance && candidate?.unusable.some(({ isHidden }) => !isHidden);
  return isStruck ? [undefined, 'yielded'] : [candidate, candidate ? 'used' : 'missing'];
}
