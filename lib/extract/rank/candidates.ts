import type { Page } from '../dom/page';
import { amountFeatures, describe, type Shown } from './amount-features';
import { isOtherProducts, type Landmarks } from './landmarks';
import { placeFeatures } from './place-features';
import type { Features } from './score';

const MOST_BEFORE_TITLE = 12;
const MOST_AFTER_TITLE = 36;

/** The amounts around the title that are not in another product's card. */
export function shownAround(page: Page, { origin, title }: Landmarks): Shown[] {
  const { amounts } = page;
  const firstAfter = amounts.findIndex(({ position }) => position >= origin);
  const take = (from: number, step: number, most: number): Shown[] => {
    const taken: Shown[] = [];
    let hidden = 0;
    for (let index = from, amount = amounts[index]; amount && taken.length - hidden < most; amount = amounts[index]) {
      const isOwn = !isOtherProducts(page, amount.element, title);
      // Hidden amounts are kept only to explain the markup's price, so a few are enough.
      const isHidden = isOwn && page.isHidden(amount.element);
      if (isOwn && amount.value.units > 0 && (!isHidden || hidden < most)) {
        taken.push(describe(page, amounts, index));
        if (isHidden) hidden++;
      }
      index += step;
    }
    return taken;
  };
  const split = firstAfter < 0 ? amounts.length : firstAfter;
  return [...take(split - 1, -1, MOST_BEFORE_TITLE).reverse(), ...take(split, 1, MOST_AFTER_TITLE)];
}

export interface Candidate {
  shown: Shown;
  /** Its place among the amounts around the title. */
  order: number;
  features: Features;
}

/** Whether an amount plainly is something else, so that the next one still counts as the first. */
function isAside(features: Features): boolean {
  const { namedFormer, saysFormer, saysShipping, thenSaysSaving, surcharge } = features;
  return Boolean(namedFormer || saysFormer || saysShipping || thenSaysSaving || surcharge);
}

/** The amounts that may be the price, each with its evidence. A struck or hidden one never is. */
export function priceCandidates(page: Page, landmarks: Landmarks, around: Shown[]): Candidate[] {
  const candidates: Candidate[] = [];
  let earlier = 0;
  for (const [order, shown] of around.entries()) {
    if (shown.isStruck || shown.isHidden) continue;
    const features = Object.assign(amountFeatures(around, order), placeFeatures(page, landmarks, shown));
    const followsTitle = shown.amount.position >= landmarks.origin;
    features.firstAfterTitle = followsTitle && earlier === 0;
    features.laterThanOthers = followsTitle ? Math.log1p(earlier) : 0;
    if (followsTitle && !isAside(features)) earlier++;
    candidates.push({ shown, order, features });
  }
  return candidates;
}
