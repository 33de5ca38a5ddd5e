// A page has other buttons and notices than its product's: in menus, drawers, dialogs and suggestions.
import { sameAmount } from '@/lib/core/money/money';
import { wordsApart } from '../dom/boxes';
import { CUE } from '../dom/cues';
import type { Landmarks } from '../dom/landmarks';
import { NAMED } from '../dom/names';
import type { Page } from '../dom/page';
import type { Shown } from '../dom/shown';
import type { Sign } from '../dom/signs';

/** "Buy it as a second from $40" leads to another offer. */
export function linksToOtherOffer(page: Page, { box }: Sign, amounts: Shown[]): boolean {
  const link = box.element.closest('a');
  const [asked] = link && page.cards.leadsAway(link) ? page.amountsIn(link) : [];
  return (
    asked !== undefined && !amounts.some(({ amount }) => amount !== asked && sameAmount(amount.value, asked.value))
  );
}

function isInOtherPart(page: Page, { box, cues }: Sign, { title, firstAmount }: Landmarks): boolean {
  const apart = wordsApart(box, title?.box);
  // A buy button that is called "modal" only opens one.
  const around = cues & CUE.buy ? box.element.closest('button,input,a')?.parentElement : null;
  const overlay = (around ? wordsApart(page.boxes.of(around), title?.box) : apart) & NAMED.overlay;
  const beside = wordsApart(box, firstAmount) & (NAMED.chrome | NAMED.prose);
  // A closed drawer is only moved off the screen. Behind an open one, the whole page is marked so.
  const isInDrawer = around?.closest('[aria-hidden=true],[inert]')?.contains(title?.box.element ?? null) === false;
  return isInDrawer || (apart & (NAMED.related | overlay | beside)) !== 0;
}

export function isInBuyBox(page: Page, sign: Sign, landmarks: Landmarks): boolean {
  return !sign.isHidden && sign.position < landmarks.relatedFrom && !isInOtherPart(page, sign, landmarks);
}
