import { addChild, addRoot, emptyShape, kindOf, type Shape } from './shape';

/** An element that holds text, with totals for its whole subtree. */
export interface Block {
  element: Element;
  tag: string;
  /** Its first class name, hashed; 0 without one. */
  kind: number;
  parent: Block | null;
  children: Block[];
  shape: Shape;
  /** It holds the page's texts from `start` to `start + texts`. */
  start: number;
  texts: number;
  characters: number;
  /** Those of its characters that are in links. */
  linkCharacters: number;
  /** The characters of its longest link. */
  longestLink: number;
  links: number;
  longLinks: number;
  images: number;
  headings: number;
  inputs: number;
}

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
// Alone, these stand between a menu's entries or a list's records, and are no field.
const SEPARATORS = '|•·▪›»>';

/** A menu's entries are shorter. */
export const LONG_LINK = 25;

/** Elements whose text is code, a drawing's label or a control's choices. */
export const WITHOUT_CONTENT = new Set(['script', 'style', 'noscript', 'svg', 'select', 'textarea', 'iframe']);

const DENSE_SCRIPT = /[\u3040-\u9fff\uac00-\ud7af]/g;

/** A Chinese, Japanese or Korean character says as much as two letters. */
export const lengthOf = (text: string): number => text.length + (text.match(DENSE_SCRIPT)?.length ?? 0);

/** Sums up a page in one pass. Children come before their parents, so the last block is the root's. */
export function collectBlocks(root: Element): Block[] {
  const blocks: Block[] = [];
  let position = 0;

  function readChildren(holder: ParentNode, block: Block): void {
    for (let node = holder.firstChild; node; node = node.nextSibling) {
      const type = node.nodeType;
      if (type === ELEMENT_NODE) {
        readElement(node as Element, block);
      } else if (type === TEXT_NODE) {
        const text = (node as Text).data.trim();
        if (text === '' || (text.length === 1 && SEPARATORS.includes(text))) continue;
        position++;
        block.characters += lengthOf(text);
      }
    }
  }

  function readElement(element: Element, parent: Block | null): void {
    const tag = element.localName;
    // Menus are often half of a page's elements, so only one that holds stories or the page itself is read.
    if ((tag === 'nav' && !element.querySelector('main,time,article p')) || WITHOUT_CONTENT.has(tag)) return;
    const block: Block = {
      element,
      tag,
      kind: 0,
      parent,
      children: [],
      shape: emptyShape(),
      start: position,
      texts: 0,
      characters: 0,
      linkCharacters: 0,
      longestLink: 0,
      links: tag === 'a' ? 1 : 0,
      longLinks: 0,
      images: tag === 'img' ? 1 : 0,
      headings: tag.length === 2 && tag >= 'h1' && tag <= 'h6' ? 1 : 0,
      inputs: (tag === 'input' && element.getAttribute('type') !== 'hidden') || tag === 'label' ? 1 : 0,
    };
    if (tag.includes('-') && element.shadowRoot) readChildren(element.shadowRoot, block);
    readChildren(element, block);
    block.texts = position - block.start;
    if (tag === 'a') {
      block.linkCharacters = block.longestLink = block.characters;
      block.longLinks = Number(block.characters >= LONG_LINK);
    }

    if (block.texts > 0 || block.images > 0) {
      block.kind = kindOf(element.getAttribute('class') ?? '');
      addRoot(block.shape, tag, block.kind);
    }
    if (block.texts > 0) blocks.push(block);
    if (parent) addTo(parent, block);
  }

  readElement(root, null);
  return blocks;
}

type Count = 'texts' | 'characters' | 'linkCharacters' | 'links' | 'images';

export function totalOf(blocks: Block[], count: Count): number {
  return blocks.reduce((sum, block) => sum + block[count], 0);
}

function addTo(parent: Block, child: Block): void {
  if (child.texts > 0) parent.children.push(child);
  if (child.texts > 0 || child.images > 0) addChild(parent.shape, child.shape);
  parent.characters += child.characters;
  parent.linkCharacters += child.linkCharacters;
  parent.longestLink = Math.max(parent.longestLink, child.longestLink);
  parent.links += child.links;
  parent.longLinks += child.longLinks;
  parent.images += child.images;
  parent.headings += child.headings;
  parent.inputs += child.inputs;
}
