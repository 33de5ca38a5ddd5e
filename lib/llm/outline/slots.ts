import type { Line } from './lines';

const LEVELS = 3;
// These are a record each. Bare paragraphs in one block are its prose.
const BLOCK = 'li,tr,dt,dd,h2,h3,h4,a,[class]';

function slotOf(element: Element | null, levels = LEVELS): string {
  if (!element || levels === 0) return '';
  const kind = element.classList[0]?.replace(/\d+/g, '') ?? '';
  return `${slotOf(element.parentElement, levels - 1)}>${element.localName}.${kind}`;
}

/** The lines that fill the same place in two or more like blocks, as a list's do and a notice to the shopper does not. */
export function recurringLines(lines: Line[]): Line[] {
  const blocks = new Map<string, Set<Element | null>>();
  const blocksOfLines = lines.map(({ element }) => {
    const slot = slotOf(element);
    const found = blocks.get(slot) ?? new Set();
    blocks.set(slot, found);
    return found.add(element.matches(BLOCK) ? element : element.parentElement);
  });
  return lines.filter((_, index) => (blocksOfLines[index]?.size ?? 0) > 1);
}
