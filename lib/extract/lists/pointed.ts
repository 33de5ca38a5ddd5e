import { parentOf } from '../dom/path';

/** An element's ancestors from the root down, and then itself. */
function lineageOf(element: Element): Element[] {
  const lineage: Element[] = [];
  for (let step: Element | null = element; step; step = parentOf(step)) lineage.push(step);
  return lineage.reverse();
}

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 0;
}

/**
 * Widens the texts that a model grouped into whole records, with their links and pictures. A record is the largest
 * block that holds no other record's texts. Groups that fit no such block, or repeat one, are left out.
 */
export function wholeRecords(groups: Element[][]): Element[][] {
  const lineages = groups.map((group) => group.map(lineageOf));
  const holders = new Map<Element, number>();
  for (const group of lineages) {
    for (const element of new Set(group.flat())) holders.set(element, (holders.get(element) ?? 0) + 1);
  }
  // A model's slips, and a last row with one card, give other depths. The usual one is the list's.
  const depth = commonest(lineages.flat().map((lineage) => lineage.findIndex((element) => holders.get(element) === 1)));
  // With a single group, the "record" would be the whole page.
  if (depth < 2) return [];
  const blocks = lineages.map((group) => [...new Set(group.flatMap((lineage) => lineage[depth] ?? []))]);
  const span = commonest(blocks.map((parts) => parts.length));

  const claimed = new Set<Element>();
  return blocks
    .map((parts) =>
      parts
        .filter((part) => !claimed.has(part))
        .slice(0, span)
        .filter((part) => claimed.add(part)),
    )
    .filter((parts) => parts.length > 0);
}
