import { marketplaceOf } from '@/lib/core/marketplaces';
import { type Box, commonAncestor, wordsNear } from '../dom/boxes';
import { NAMED } from '../dom/names';
import type { Page } from '../dom/page';
import type { Shown } from './amount-features';
import type { Landmarks } from './landmarks';
import type { Features } from './score';

const USUAL_FONT_SIZE = 16;
export const OPTION = 'option,label,[aria-checked]';

/** The words of the ancestors that an element does not share with the title. */
export function wordsApart(box: Box, title: Box | undefined): number {
  if (!title) return box.inherited;
  const shared = commonAncestor(box, title);
  let words = 0;
  for (let step: Box | null = box; step && step !== shared; step = step.parent) words |= step.own;
  return words;
}

/** Whether the option that holds an amount is the chosen one. Undefined where no control says. */
function isChosen(element: Element): boolean | undefined {
  const option = element.closest(OPTION);
  const state = option?.getAttribute('aria-checked');
  if (state) return state === 'true';
  const control = (option as HTMLLabelElement | null)?.control as HTMLInputElement | null | undefined;
  return control?.type === 'radio' ? control.checked : (option as HTMLOptionElement | null)?.selected;
}

/** Evidence from where an amount stands on a product page. */
export function placeFeatures(page: Page, landmarks: Landmarks, { amount, box }: Shown): Features {
  const { title, origin, buyButtons, relatedFrom } = landmarks;
  const { position, element } = amount;
  const apart = wordsApart(box, title?.box);
  const shared = title && commonAncestor(box, title.box);
  const [start, end] = shared ? page.texts.spanOf(shared.element, position) : [0, page.texts.length];
  const toBuy = buyButtons.reduce(
    (least, button) =>
      Math.min(least, button.position >= position ? button.position - position : 2 * (position - button.position)),
    100,
  );
  const chosen = isChosen(element);
  const known = marketplaceOf(page.url)?.price;
  const isInKnown = known === undefined ? undefined : element.closest(known) !== null;
  const ancestors = [box, box.parent, box.parent?.parent, box.parent?.parent?.parent];
  const isOption =
    box.tag === 'option' ||
    ancestors.some((above) => above && (above.tag === 'label' || page.cards.repeats(above) > 2));
  return {
    afterTitleBy: Math.log1p(Math.max(0, position - origin) / 8),
    beforeTitleBy: Math.log1p(Math.max(0, origin - position) / 3),
    blockWithTitleSize: Math.log1p((end - start) / 40),
    farFromBuyButton: buyButtons.length ? Math.log1p(toBuy / 5) - 1.5 : 0,
    inTitle: title?.box.element.contains(element) === true,
    waitsForScript: page.isUnseen(element),
    afterRelatedHeading: position > relatedFrom,
    knownPlace: isInKnown === true,
    notKnownPlace: isInKnown === false,
    inProduct: (wordsNear(box, 4) & NAMED.product) !== 0,
    inRelated: (apart & NAMED.related) !== 0,
    inNamedCard: (apart & NAMED.card) !== 0,
    inChrome: (apart & NAMED.chrome) !== 0,
    // Below the title, "cart" names the buy form, and "header" the price's own block.
    inMasthead: position < origin && (apart & wordsNear(box, 6) & NAMED.masthead) !== 0,
    inOverlay: (apart & NAMED.overlay) !== 0,
    inProse: (apart & NAMED.prose) !== 0,
    inLink: ancestors.some((above) => above?.tag === 'a'),
    inHeading: ancestors.slice(0, 2).some((above) => /^(?:h\d|strong|b)$/.test(above?.tag ?? '')),
    styleRecurs: Math.log(Math.min(page.cards.sumsInStyleOf(box), 12)),
    inOption: isOption,
    inChosenOption: chosen ?? (isOption && (wordsNear(box, 4) & NAMED.selected) !== 0),
    inUnchosenOption: chosen === false,
    ...layoutFeatures(page, element),
  };
}

/** Evidence that only a tab has. Each is 0 for text in the browser's default style. */
function layoutFeatures(page: Page, element: Element): Features {
  const style = page.styleOf(element);
  if (!style) return {};
  const size = Number.parseFloat(style.fontSize) || USUAL_FONT_SIZE;
  return { fontSize: Math.max(-1, Math.min(1.5, Math.log2(size / USUAL_FONT_SIZE))) };
}
