import { best } from '../rank/scorer';
import { titleTerms } from '../rank/title-features';
import { type Box, wordsApart, wordsNear } from './boxes';
import { CUE } from './cues';
import { NAMED } from './names';
import type { Page } from './page';
import { isBuyButton, type Sign, showsSoldOut, signsAround } from './signs';
import { possibleTitles, type Title } from './title';

/** The parts of a product page by which everything else is placed. */
export interface Landmarks {
  title: Title | undefined;
  /** The title's position, or the page's start. */
  origin: number;
  /** The first after the title. A block that holds it is the buy box, though it be called a sidebar. */
  firstAmount: Box | undefined;
  signs: Sign[];
  buyButtons: Sign[];
  /** Where "You may also like" begins. */
  relatedFrom: number;
}

const LONGEST_PRICE_LABEL = 12;

/** After a "sold out" notice, in a sentence or in a footer, the first amount may be anything. */
function firstAmountAfter(page: Page, origin: number, signs: Sign[]): Box | undefined {
  const first = page.amounts.find(
    ({ position, currencies, element }) => position > origin && currencies && !page.isHidden(element),
  );
  if (!first || first.before.length + first.after.length > LONGEST_PRICE_LABEL) return undefined;
  const followsNotice = signs.some((sign) => showsSoldOut(sign) && sign.position < first.position);
  const isElsewhere = page.cardOf(first.element) ?? first.element.closest('footer,nav');
  return followsNotice || isElsewhere ? undefined : page.boxes.of(first.element);
}

export function findLandmarks(page: Page, markupName?: string): Landmarks {
  const title = best(possibleTitles(page, markupName), titleTerms);
  const origin = title?.position ?? 0;
  const signs = signsAround(page, title);
  const firstAmount = firstAmountAfter(page, origin, signs);
  const buyButtons = signs.filter(
    (sign) => isBuyButton(sign) && !(wordsNear(sign.box, 6) & wordsApart(sign.box, firstAmount) & NAMED.chrome),
  );
  const firstBuy = buyButtons.find(({ position }) => position > origin)?.position ?? origin;
  const related = signs.find(
    ({ cues, position, box, isHidden }) => cues & CUE.related && position > firstBuy && !isHidden && isHeading(box),
  );
  return { title, origin, firstAmount, signs, buyButtons, relatedFrom: related?.position ?? Infinity };
}

function isHeading(box: Box): boolean {
  return /^h\d$/.test(box.tag) || /^h\d$/.test(box.parent?.tag ?? '') || (box.own & NAMED.title) !== 0;
}
