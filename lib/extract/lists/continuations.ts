import { CUE, cuesIn } from '../dom/cues';
import { textOf } from '../dom/text';
import type { Block } from './blocks';
import type { Candidate } from './candidates';
import { likeness } from './shape';
import type { Family } from './siblings';

// Room for a banner or a pager between two parts of one list.
const LONGEST_GAP = 8;
const SAME_TEMPLATE = 0.8;

/**
 * A list's records with those of its other parts: pinned rows above it, or the rest of a grid after a banner.
 * A part has the same template and follows closely. One under a heading of its own is another list.
 */
export function withContinuations(list: Candidate, candidates: Candidate[]): Block[][] {
  const { family } = list;
  if (!family) return list.records;
  const parts = candidates
    .filter((other) => other.family && other.holder.tag === list.holder.tag && shareTemplate(other.family, family))
    .sort((a, b) => firstOf(a).start - firstOf(b).start);

  const joined = [list];
  const place = parts.indexOf(list);
  for (const next of parts.slice(place + 1)) {
    if (follows(joined.at(-1) as Candidate, next)) joined.push(next);
  }
  for (const previous of parts.slice(0, place).reverse()) {
    if (follows(previous, joined[0] as Candidate)) joined.unshift(previous);
  }
  return joined.flatMap((part) => part.records);
}

function shareTemplate(a: Family, b: Family): boolean {
  if (a.typical.kind !== b.typical.kind) return false;
  // Without class names, a menu's entries look like any other linked lines.
  if (a.typical.kind === 0)
    return likeness(a.core, b.core) >= SAME_TEMPLATE && depthOf(a.typical) === depthOf(b.typical);
  // Pinned rows may have badges that the others lack, but they have the same parts.
  const partsOf = ({ typical }: Family): string => typical.children.map(({ tag, kind }) => tag + kind).join();
  return likeness(a.core, b.core) >= SAME_TEMPLATE || (a.typical.children.length > 1 && partsOf(a) === partsOf(b));
}

function depthOf({ parent }: Block): number {
  return parent ? depthOf(parent) + 1 : 0;
}

function firstOf({ records }: Candidate): Block {
  return records[0]?.[0] as Block;
}

/** Suggestions may stand right above a list that has no heading of its own. */
function isSuggested({ holder }: Candidate): boolean {
  const heading = holder.parent?.children.findLast(({ start, texts }) => start + texts === holder.start);
  if (!heading || !isTitle(heading)) return false;
  // The page's own heading may name a category of accessories.
  return !heading.element.matches('h1,:has(h1)') && (cuesIn(textOf(heading.element)) & CUE.related) !== 0;
}

function follows(earlier: Candidate, later: Candidate): boolean {
  const last = earlier.records.at(-1)?.[0] as Block;
  const end = last.start + last.texts;
  const first = firstOf(later);
  if (first.start < end || first.start - end > LONGEST_GAP || isSuggested(earlier)) return false;
  for (let block = first; block.parent && block.start >= end; block = block.parent) {
    const between = block.parent.children.filter(({ start }) => start >= end && start < block.start);
    if (between.some(isTitle)) return false;
  }
  return true;
}

/** A banner may have a heading too, but with a picture or words of its own. */
function isTitle({ headings, images, texts, links }: Block): boolean {
  return images === 0 && (headings > 0 ? texts <= 2 : texts === 1 && links === 0);
}
