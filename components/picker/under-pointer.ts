import type { Amount } from '@/lib/extract/dom/amounts';
import type { Page } from '@/lib/extract/dom/page';
import { hostOf } from '@/lib/extract/dom/path';
import { tidy } from '@/lib/extract/dom/text';
import type { Target } from './targets';

/** Where an element, a text or one of its characters is in the window, even from inside a frame. */
export function boundsOf(node: Element | Text, character?: number): DOMRect {
  const range = node.ownerDocument.createRange();
  range.selectNode(node);
  if (character !== undefined) {
    range.setStart(node, character);
    range.setEnd(node, character + 1);
  }
  const bounds = ('data' in node ? range : node).getBoundingClientRect();
  const frame = hostOf(node.ownerDocument);
  if (!frame) return bounds;
  const { left, top } = boundsOf(frame);
  return new DOMRect(
    left + frame.clientLeft + bounds.left,
    top + frame.clientTop + bounds.top,
    bounds.width,
    bounds.height,
  );
}

const MARGIN = 4;

function isAt({ left, right, top, bottom, width }: DOMRect, x: number, y: number): boolean {
  return width > 0 && x >= left - MARGIN && x <= right + MARGIN && y >= top - MARGIN && y <= bottom + MARGIN;
}

/** Of the amounts in one text, the one nearest to the pointer. */
function nearestIn(node: Text, amounts: Amount[], x: number, y: number): Amount | undefined {
  if (amounts.length < 2) return amounts[0];
  const character = [...node.data].findLastIndex((_, at) => isAt(boundsOf(node, at), x, y));
  const offset = tidy(node.data.slice(0, Math.max(character, 0))).length;
  const length = tidy(node.data).length;
  const distance = ({ before, after }: Amount): number =>
    Math.max(before.length - offset, offset - (length - after.length));
  return amounts.toSorted((a, b) => distance(a) - distance(b))[0];
}

/**
 * The element whose text is under the pointer. For a part of a split price, such as its cents, the whole price.
 * The picker makes the page inert, so the browser's own hit test finds nothing in it.
 */
export function targetAt(page: Page, x: number, y: number): Target | undefined {
  const { texts, amounts, document } = page;
  const hits = [...texts.nodes.keys()].filter(
    (at) => isAt(boundsOf(texts.nodes[at] as Text), x, y) && !page.isHidden(texts.elementAt(at)),
  );
  // A dialog of the page's own lies over the rest.
  const dialog = document.querySelector('dialog:modal,dialog[open],[aria-modal=true]');
  const position = hits.findLast((at) => dialog && texts.holds(dialog, at)) ?? hits.at(-1);
  if (position === undefined) return undefined;
  const inText = amounts.filter((amount) => amount.position <= position && position <= amount.last);
  return nearestIn(texts.nodes[position] as Text, inText, x, y) ?? { element: texts.elementAt(position) };
}
