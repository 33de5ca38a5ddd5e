import { isGross } from '../dom/shown';
import type { Placed } from './place-features';
import { scorer } from './scorer';

const USUAL_FONT_SIZE = 16;
const BOLD = 600;
const NEAR_PIXELS = 150;
const THICKEST_LINE = 3;

/** An amount as a tab draws it. */
interface Drawn {
  placed: Placed;
  style: CSSStyleDeclaration;
  size: number;
  /** The largest type among all the amounts that may be the price. */
  largest: number;
}

/** The digits may be set larger than the element that also holds their sign and cents. */
export function typeSizeOf({ page, shown: { amount } }: Placed): number {
  let size = 0;
  for (let at = amount.position; at <= amount.last; at++) {
    size = Math.max(size, Number.parseFloat(page.styleOf(page.texts.elementAt(at))?.fontSize ?? '') || 0);
  }
  return size || (page.hasLayout ? USUAL_FONT_SIZE : 0);
}

/** Shops set the price without tax larger on purpose, so small type says nothing against the one with it. */
function smallness({ placed: { shown }, size, largest }: Drawn): number {
  const hasNetTwin = isGross(shown) && shown.lower.some((other) => !isGross(other));
  return hasNetTwin ? 0 : Math.min(1.5, Math.log2(Math.max(largest, size) / size));
}

/** Mid grey, as former prices and small print are set. Channels run to 255. */
function isFaint({ style }: Drawn): boolean {
  const channels = (style.color.match(/[\d.]+/g) ?? ['0']).slice(0, 3).map(Number);
  const darkest = Math.min(...channels);
  return Math.max(...channels) - darkest < 30 && darkest > 110 && darkest < 200;
}

/** A line drawn across the text by a pseudo-element, in place of a text decoration. */
function hasDrawnStrike({ placed: { page, shown, ancestors } }: Drawn): boolean {
  const isLine = (element: Element, pseudo: string): boolean => {
    const style = page.styleOf(element, pseudo);
    const isThin = style?.position === 'absolute' && Number.parseFloat(style.height) <= THICKEST_LINE;
    return isThin && Number.parseFloat(style.top) > THICKEST_LINE && Number.parseFloat(style.bottom) > THICKEST_LINE;
  };
  return (
    shown.lower.length > 0 &&
    ancestors.slice(0, 2).some(({ element }) => isLine(element, '::before') || isLine(element, '::after'))
  );
}

function pixelsFrom({ page, shown }: Placed, others: (Element | undefined)[]): number {
  if (!page.isStyled || !others[0]) return 0;
  const own = shown.box.element.getBoundingClientRect();
  const gaps = others.map((other) => {
    const { left, right, top, bottom } = (other as Element).getBoundingClientRect();
    return Math.hypot(Math.max(0, left - own.right, own.left - right), Math.max(0, top - own.bottom, own.top - bottom));
  });
  return Math.log1p(Math.min(10 * NEAR_PIXELS, ...gaps) / NEAR_PIXELS) - 0.5;
}

/** Evidence that only a tab has. */
export const layoutTerms = scorer<Drawn>('layout', {
  typeSize: [1.5, ({ size }) => Math.max(-1, Math.min(1.5, Math.log2(size / USUAL_FONT_SIZE))), 'prominence'],
  smallerThanAnother: [-1, smallness, 'prominence'],
  bold: [0.4, ({ style }) => Number(style.fontWeight) >= BOLD, 'prominence'],
  faint: [-0.7, isFaint, 'prominence'],
  drawnStrike: [-5, hasDrawnStrike, 'former'],
  pixelsFromTitle: [-0.5, ({ placed }) => pixelsFrom(placed, [placed.landmarks.title?.box.element]), 'far'],
  pixelsFromBuyButton: [
    -0.5,
    ({ placed }) =>
      pixelsFrom(
        placed,
        placed.landmarks.buyButtons.filter(({ isHidden }) => !isHidden).map(({ box }) => box.element),
      ),
    'buyable',
  ],
});
