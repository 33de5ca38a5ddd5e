import { sameAmount } from '@/lib/core/money/money';
import type { Box } from '../dom/boxes';
import { CUE } from '../dom/cues';
import type { Landmarks } from '../dom/landmarks';
import type { Page } from '../dom/page';
import { isPlainPrice, type Shown } from '../dom/shown';
import type { Sign } from '../dom/signs';

const MOST_TEXTS = 8;

/** The smallest block that holds a sign and a price before it or right after, unless it is large or reaches back to the notice. */
function blockOf({ texts }: Page, sign: Sign, prices: Shown[], notice: Sign): Element | undefined {
  const control = sign.box.element.closest('button,a');
  const others = prices.filter(
    ({ amount }) => amount.position <= sign.position + 1 && !control?.contains(amount.element),
  );
  for (let box: Box | null = sign.box; box; box = box.parent) {
    const { element } = box;
    const [start, end] = texts.spanOf(element, sign.position);
    if (start <= notice.position || end - start > MOST_TEXTS) return undefined;
    if (others.some(({ amount }) => element.contains(amount.element))) return element;
  }
  return undefined;
}

/**
 * What a shop offers instead, under its notice that the product is sold out: small blocks with a price of their own,
 * and a buy button or a word that they are in stock. Where the product shows no price to differ from, a link to another
 * page before their price tells them.
 */
export function alternativesUnder(notice: Sign, page: Page, landmarks: Landmarks, amounts: Shown[]): Element[] {
  const shown = amounts.filter(({ isHidden, amount }) => !isHidden && amount.position > landmarks.origin);
  const prices = shown.filter(isPlainPrice);
  const isAlternative = (block: Element): boolean => {
    const inside = prices.filter(({ amount }) => block.contains(amount.element));
    const above = shown.filter(({ amount }) => amount.position < (inside[0]?.amount.position ?? 0));
    if (inside.some(({ amount }) => above.some((other) => sameAmount(other.amount.value, amount.value)))) return false;
    const namesOther = (link: Element): boolean =>
      page.cards.leadsAway(link) && page.texts.positionOf(link) <= (inside[0]?.amount.position ?? 0);
    return above.some(isPlainPrice) || [...block.querySelectorAll('a')].some(namesOther);
  };
  const inStock = landmarks.signs.filter(({ cues }) => cues === CUE.inStock);
  return [...landmarks.buyButtons, ...inStock]
    .flatMap((sign) => blockOf(page, sign, prices, notice) ?? [])
    .filter(isAlternative);
}

/** A waiting list may stand above the product's own button. So an accessory must link to another page, and not hold the first price. */
export function accessoriesUnder(
  waitingList: Sign | undefined,
  page: Page,
  landmarks: Landmarks,
  amounts: Shown[],
): Element[] {
  const { firstAmount } = landmarks;
  if (!waitingList || !firstAmount) return [];
  return alternativesUnder(waitingList, page, landmarks, amounts).filter(
    (block) =>
      !block.contains(firstAmount.element) &&
      [...block.querySelectorAll('a')].some((link) => page.cards.leadsAway(link)),
  );
}
