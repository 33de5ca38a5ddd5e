import { NAMED, wordsIn } from './names';
import { parentOf } from './path';

/** What is known of an element, worked out once and only when a reader asks. */
export interface Box {
  element: Element;
  parent: Box | null;
  depth: number;
  tag: string;
  className: string;
  /** The words of its own tag, class and id, as bits of `NAMED`. */
  own: number;
  /** The same for it and all its ancestors below the body. */
  inherited: number;
}

const TAG_WORDS: Record<string, number | undefined> = {
  del: NAMED.struck,
  s: NAMED.struck,
  strike: NAMED.struck,
  ins: NAMED.current,
  sup: NAMED.cents,
  header: NAMED.masthead,
  nav: NAMED.chrome,
  footer: NAMED.chrome,
  dialog: NAMED.overlay,
  noscript: NAMED.hidden,
};

const NAMING_ATTRIBUTE = /^(?:id|itemprop|data-(?:test|qa|auto|hook|price-type))/;

function ownWords(element: Element, tag: string, className: string): number {
  let bits = (TAG_WORDS[tag] ?? 0) | wordsIn(className);
  if (tag.includes('-')) bits |= wordsIn(tag);
  for (const name of element.getAttributeNames()) {
    if (name === 'class') continue;
    if (name === 'style') {
      const style = element.getAttribute(name) ?? '';
      if (/display:\s*none|visibility:\s*hidden/.test(style)) bits |= NAMED.hidden;
      if (style.includes('line-through')) bits |= NAMED.struck;
    } else if (name === 'hidden') {
      bits |= NAMED.hidden;
    } else if (name === 'data-a-strike') {
      bits |= NAMED.struck;
    } else if (NAMING_ATTRIBUTE.test(name)) {
      bits |= wordsIn(element.getAttribute(name) ?? '') & ~NAMED.hidden;
    }
  }
  return bits;
}

export class Boxes {
  private readonly known = new Map<Element, Box>();

  constructor(readonly veil: Element | undefined) {}

  of(element: Element): Box {
    let box = this.known.get(element);
    if (box) return box;
    const unknown = [element];
    let parent: Box | null = null;
    for (let above = parentOf(element); above && !parent; above = parentOf(above)) {
      parent = this.known.get(above) ?? null;
      if (!parent) unknown.push(above);
    }
    for (let next = unknown.pop(); next; next = unknown.pop()) {
      const tag = next.localName;
      const className = next.getAttribute('class') ?? '';
      // The names of the root, the body and a veil describe the whole page, and so tell no part from another.
      const own = tag === 'body' || tag === 'html' || next === this.veil ? 0 : ownWords(next, tag, className);
      const depth: number = parent ? parent.depth + 1 : 0;
      box = { element: next, parent, depth, tag, className, own, inherited: own | (parent?.inherited ?? 0) };
      this.known.set(next, box);
      parent = box;
    }
    return box as Box;
  }
}

export function commonAncestor(first: Box, second: Box): Box {
  let a = first;
  let b = second;
  while (a !== b) {
    if (a.depth >= b.depth && a.parent) a = a.parent;
    else if (b.parent) b = b.parent;
    else break;
  }
  return a;
}

/** The words of a box and of its nearest ancestors, `levels` in all. */
export function wordsNear(box: Box, levels: number): number {
  return box.own | (levels > 1 && box.parent ? wordsNear(box.parent, levels - 1) : 0);
}

/** The words of the ancestors that a box does not share with another. */
export function wordsApart(box: Box, other: Box | undefined): number {
  if (!other) return box.inherited;
  const shared = commonAncestor(box, other);
  let words = 0;
  for (let step: Box | null = box; step && step !== shared; step = step.parent) words |= step.own;
  return words;
}
