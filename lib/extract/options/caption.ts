import { A_LETTER, A_LETTER_OR_DIGIT } from '@/lib/core/letters';
import { HELP, NOT_AN_OPTION, namesOption, PROMPT } from '../data/option-words';
import { tidy } from '../dom/text';
import { textsIn } from './label';

const LEVELS = 4;
const NODES = 6;
const LONGEST_NAME = 32;
const PROMPTS = new RegExp(PROMPT, 'gi');
const CONTROLS = 'select,input:not([type=hidden]),h1';
/** A class that sets a look, such as "font-size-2" or "hover:color-red", names no option. */
const STYLING = /[:[\]]|(?:font|text|transition|background|has)-|\bsize-(?:\d|full)/;

/** What stands over a group: "Colour: Navy". */
export interface Caption {
  name: string;
  /** What follows the name, which is often the chosen value. */
  rest: string;
}

export function captionFrom(texts: string[]): Caption | null {
  const [first = '', ...others] = texts.map(tidy).filter((text) => A_LETTER_OR_DIGIT.test(text));
  const [head = '', tail = ''] = first.split(/\s?[:：]\s?| [-–—] /);
  const name = head.replace(PROMPTS, '').replace(/^[\s*]+|(?<![\s*.…])[\s*.…]+$/g, '');
  if (name.length > LONGEST_NAME || HELP.test(name) || !A_LETTER.test(name.charAt(0)) || /[\d!]/.test(name))
    return null;
  return { name: name.charAt(0).toUpperCase() + name.slice(1), rest: tail || (others[0] ?? '').replace(/^:\s?/, '') };
}

function captionIn(element: Node | null | undefined): Caption | null {
  if (!element) return null;
  const texts = element.nodeType === element.TEXT_NODE ? [element as Text] : textsIn(element as Element);
  return captionFrom(texts.map(({ data }) => data));
}

function statedCaption(element: Element): Caption | null {
  const id = element.getAttribute('aria-labelledby')?.split(' ')[0];
  return (
    captionIn((element as HTMLSelectElement).labels?.[0]) ??
    captionIn(id ? element.ownerDocument.getElementById(id) : null)
  );
}

/** "Colour" and "Red" may stand side by side, with nothing around the two. */
function withNameBefore(caption: Caption, node: Node): Caption {
  const own = caption.name.toLowerCase();
  if (caption.rest || namesOption(own) || NOT_AN_OPTION.test(own)) return caption;
  const label = (node as Element | Text).previousElementSibling;
  const isBare = label && !label.matches(CONTROLS) && label.childElementCount === 0;
  const named = isBare && /^(?:#text|span|b|strong|em)$/i.test(node.nodeName) ? captionIn(label) : null;
  return named && !named.rest && namesOption(named.name.toLowerCase())
    ? { name: named.name, rest: caption.name }
    : caption;
}

/** The caption of the group whose first control this is: the one that it names, or else the words before it. */
export function captionOf(first: Element): Caption {
  let spoken: Caption | null = null;
  let element: Element | null = first;
  for (let level = 0; element && level <= LEVELS; level++, element = element.parentElement) {
    // A value's own label names the value.
    const namesGroup = level > 0 || element.localName === 'select';
    const stated = namesGroup ? statedCaption(element) : null;
    if (stated) return stated;
    if (namesGroup) spoken ??= captionFrom([element.getAttribute('aria-label') ?? '']);
    for (let before = element.previousSibling, left = NODES; before && left > 0; before = before.previousSibling) {
      // Frameworks leave any number of comments.
      if (before.nodeType !== before.TEXT_NODE && before.nodeType !== before.ELEMENT_NODE) continue;
      left--;
      const block = before.nodeType === before.ELEMENT_NODE ? (before as Element) : null;
      // Beyond another control lies that one's caption.
      if (block?.matches(CONTROLS) || block?.querySelector(CONTROLS)) return spoken ?? { name: '', rest: '' };
      if (block?.matches('a,script,style')) continue;
      const caption = captionIn(before);
      if (caption) return spoken && !caption.rest && level > 1 ? spoken : withNameBefore(caption, before);
    }
  }
  return spoken ?? { name: '', rest: '' };
}

/** What developers call an element and those around it, in lower case with the words apart. */
export function namesAround(start: Element, levels: number): string {
  let names = '';
  let element: Element | null = start;
  for (let level = 0; element && level < levels; level++, element = element.parentElement) {
    for (const name of ['class', 'id', 'name', 'data-testid']) names += ` ${element.getAttribute(name) ?? ''}`;
  }
  return names
    .replace(/\S+/g, (name) => (STYLING.test(name) ? '' : name))
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase();
}
