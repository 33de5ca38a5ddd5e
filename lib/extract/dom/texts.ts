import { type Box, type Boxes, commonAncestor } from './boxes';
import { hostOf, innerRootOf, parentOf } from './path';

const SHOW_TEXT = 4;
const SHOW_ELEMENT_AND_TEXT = 5;
const CODE = new Set(['script', 'style', 'noscript', 'textarea', 'title', 'svg']);

function pastCurrent(walker: TreeWalker): Node | null {
  while (!walker.nextSibling()) if (!walker.parentNode()) return null;
  return walker.currentNode;
}

/** The page's non-blank text nodes in reading order, without its code and drawings. A position is an index into them. */
export class Texts {
  readonly nodes: Text[] = [];
  /** Each node's text, trimmed. */
  readonly strings: string[] = [];
  private readonly positions = new Map<Node, number>();
  private hasInnerRoots = false;

  constructor(
    root: Element | null,
    private readonly boxes: Boxes,
  ) {
    if (root) this.collect(root);
  }

  private collect(root: Element | ShadowRoot): void {
    const { nodes, strings, positions } = this;
    const walker = root.ownerDocument.createTreeWalker(root, SHOW_ELEMENT_AND_TEXT);
    for (let node = walker.nextNode(); node; ) {
      const tag = (node as Element).localName;
      const text = tag === undefined && (node as Text).data.trim();
      if (text) {
        positions.set(node, nodes.push(node as Text) - 1);
        strings.push(text);
      }
      const inner = tag !== undefined && innerRootOf(node as Element, tag);
      if (inner) {
        this.hasInnerRoots = true;
        this.collect(inner);
      }
      node = CODE.has(tag) ? pastCurrent(walker) : walker.nextNode();
    }
  }

  get length(): number {
    return this.nodes.length;
  }

  elementAt(position: number): Element {
    return parentOf(this.nodes[position] as Text) as Element;
  }

  boxAt(position: number): Box {
    return this.boxes.of(this.elementAt(position));
  }

  /** How deep in the tree the texts at a position and the next one meet. Deeper is closer. */
  meetingDepth(position: number): number {
    if (position < 0 || position + 1 >= this.length) return -1;
    return commonAncestor(this.boxAt(position), this.boxAt(position + 1)).depth;
  }

  holds(element: Element, position: number): boolean {
    let node: Node | undefined = this.nodes[position];
    while (node && !element.contains(node)) {
      node = this.hasInnerRoots ? (hostOf(node.getRootNode()) ?? undefined) : undefined;
    }
    return node !== undefined;
  }

  /** The position of an element's first text, or of the first one after it. */
  positionOf(element: Element): number {
    const root = element.getRootNode();
    const walker = element.ownerDocument.createTreeWalker(root, SHOW_TEXT);
    walker.currentNode = element;
    let position: number | undefined;
    while (position === undefined && walker.nextNode()) position = this.positions.get(walker.currentNode);
    const host = this.hasInnerRoots && hostOf(root);
    position ??= host ? this.positionOf(host) : this.length;
    // The walk passes over shadow trees and frames, whose texts may come first.
    while (this.hasInnerRoots && this.holds(element, position - 1)) position--;
    return position;
  }

  /** The positions that an element holds, end excluded, given one of them. */
  spanOf(element: Element, inside: number): [start: number, end: number] {
    return [this.edge(element, inside, -1), this.edge(element, inside, 1) + 1];
  }

  // Gallops outwards, then halves back: the cost follows the element's size, not the page's.
  private edge(element: Element, inside: number, direction: number): number {
    let position = inside;
    let step = 1;
    while (this.holds(element, position + step * direction)) {
      position += step * direction;
      step *= 2;
    }
    for (step >>= 1; step > 0; step >>= 1) {
      if (this.holds(element, position + step * direction)) position += step * direction;
    }
    return position;
  }
}
