const GAP = 8;

function contentBox(element: Element): DOMRect {
  const range = document.createRange();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}

function boxesOf(node: Node): DOMRect[] {
  // Text for screen readers is clipped to one pixel, but is laid out at its full width.
  if (node instanceof Element && node.clientWidth === 1) return [];
  const range = document.createRange();
  range.selectNode(node);
  return [...range.getClientRects()];
}

/** Where the price's line ends, so that a former price or a badge beside it stays in sight. */
function lineEnd(price: Element, box: DOMRect): number {
  let end = box.right;
  for (let outer = price.parentElement; outer; outer = outer.parentElement) {
    const neighbours = [...outer.childNodes].filter((node) => !node.contains(price));
    const beside = neighbours
      .flatMap(boxesOf)
      .filter(({ top, bottom, height }) => top < box.bottom && bottom > box.top && height < 2 * box.height);
    // A box as wide as the column holds the price, and is not beside it.
    for (const { left, right } of beside.sort((a, b) => a.left - b.left)) {
      if (left > box.left && left < end + 4 * GAP) end = Math.max(end, right);
    }
    if (outer.clientHeight > 2 * box.height) break;
  }
  return end;
}

/** The window position for a square of this size beside a price. Null while the price is hidden. */
export function placeBeside(price: Element, size: number): { left: number; top: number } | null {
  const box = contentBox(price);
  if (box.width === 0) return null;
  const left = Math.min(lineEnd(price, box) + GAP, document.documentElement.clientWidth - size);
  return { left, top: box.top + (box.height - size) / 2 };
}

/** Puts a panel under its button, or over it where there is no room, and inside the window. */
export function placePanel(panel: HTMLElement, button: Element): void {
  const { top, bottom, left } = button.getBoundingClientRect();
  const fitsBelow = bottom + GAP + panel.offsetHeight <= innerHeight;
  const room = document.documentElement.clientWidth - panel.offsetWidth - GAP;
  panel.style.top = `${fitsBelow ? bottom + GAP : Math.max(GAP, top - GAP - panel.offsetHeight)}px`;
  panel.style.left = `${Math.max(GAP, Math.min(left - panel.offsetWidth / 2, room))}px`;
}
