import type { PricePlace, Template } from '@/lib/core/template';
import { wordsNear } from '@/lib/extract/dom/boxes';
import { NAMED } from '@/lib/extract/dom/names';
import type { Page } from '@/lib/extract/dom/page';
import { amountFeatures, describe, isPlainPrice } from '@/lib/extract/rank/amount-features';
import { wordsApart } from '@/lib/extract/rank/place-features';
import { isUsable, locate } from './pointers';

const ELSEWHERE = NAMED.related | NAMED.chrome | NAMED.overlay;
const MOST_AMOUNTS = 24;

/** The first amount after the title that the page shows as a plain price of its own. */
export function priceAt(page: Page, { title, reach, isNamed }: PricePlace): Element | undefined {
  const anchor = locate(page, title);
  if (!anchor || !isUsable(page, anchor, 'name')) return undefined;
  const start = page.texts.positionOf(anchor);
  const amounts = page.amounts
    .filter(({ position }) => position > start && position <= start + reach)
    .slice(0, MOST_AMOUNTS);
  const shown = amounts.map((_, index) => describe(page, amounts, index));
  return shown.find(
    (each, index) =>
      isUsable(page, each.amount.element, 'price') &&
      (isNamed ? wordsNear(each.box, 3) & NAMED.price : each.amount.currencies) &&
      !(wordsApart(each.box, page.boxes.of(anchor)) & ELSEWHERE) &&
      isPlainPrice(each) &&
      // Without style sheets, a former price may show no sign of being struck.
      !amountFeatures(shown, index).besideLowerPrice,
  )?.amount.element;
}

/** Where a shop's trusted layouts expect the price on a page that none of them fits. Too loose to make it sure. */
export function placedPrice(page: Page, templates: Template[] = []): Element | undefined {
  for (const { trusted, place } of templates) {
    const element = trusted && place && priceAt(page, place);
    if (element) return element;
  }
  return undefined;
}
