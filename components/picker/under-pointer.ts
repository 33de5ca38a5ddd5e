import type { Page } from '@/lib/extract/dom/page';
import { hostOf } from '@/lib/extract/dom/path';

/** Where an element or a text is in the window, even from inside a frame. */
export function boundsOf(node: Element | Text): DOMRect {
  const range = node.ownerDocument.createRange();
  range.selectNode(node);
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

function isAt(node: Element | Text, x: number, y: number): boolean {
  const { left, right, top, bottom, width } = boundsOf(node);
  return width > 0 && x >= left - MARGIN && x <= right + MARGIN && y >= top - MARGIN && y <= bottom + MARGIN;
}

/**
 * The element whose text is under the pointer. For a part of a split price, such as its cents, the whole price.
 * The picker makes the page inert, so the browser's own hit test finds nothing in it.
 */
export function targetAt(page: Page, x: number, y: number): Element | undefined {
  const { texts, amounts, document } = page;
  const hits = [...texts.nodes.keys()].filter(
    (at) => isAt(texts.nodes[at] as Text, x, y) && !page.isHidden(texts.elementAt(at)),
  );
  // A dialog of the page's own lies over the rest.
  const dialog = document.querySelector('dialog:modal,dialog[open],[aria-modal=true]');
  const position = hits.findLast((at) => dialog && texts.holds(dialog, at)) ?? hits.at(-1);
  if (position === undefined) return undefined;
  return (
    amounts.find((amount) => amount.position <= position && position <= amount.last)?.element ??
    texts.elementAt(position)
  );
}
