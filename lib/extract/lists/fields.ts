import type { Page } from '../dom/page';
import { textOf, tidy } from '../dom/text';
import { WITHOUT_CONTENT } from './blocks';
import { kindOf } from './shape';

/** One piece of a record's text. */
export interface Field {
  element: Element;
  text: string;
  /** Equal for the fields that sit at the same place in their records. */
  place: string;
}

/** The start of a text such as "Memory: 16 GB". */
export const LABEL_PREFIX = /^[^:：\d]{2,30}[:：]\s/;

const FORMATTING = /^(?:b|strong|em|i|u|mark|sup|sub|br|wbr|small|abbr|span|font|code)$/;
// Longer than a label such as "by" or "Seller:", whose value is a field of its own.
const SENTENCE = 25;

/** A record's shown fields, in reading order. */
export function fieldsOf(page: Page, record: (Element | undefined)[]): Field[] {
  const fields: Field[] = [];
  // A whole list may be hidden, as in a closed tab. Its records still have their fields.
  const skipsHidden = record.some((part) => part && !page.isHidden(part));

  function visit(element: Element, place: string): void {
    if (WITHOUT_CONTENT.has(element.localName)) return;
    const nodes = [...(element.shadowRoot?.childNodes ?? []), ...element.childNodes];
    const own = tidy(nodes.map((node) => (node.nodeType === node.TEXT_NODE ? node.nodeValue : ' ')).join(''));
    const children = nodes.filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);
    if (own && skipsHidden && page.isHidden(element)) return;
    if (own && children.length > 0 && readsAsOne(own, children)) {
      fields.push({ element, text: textOf(element), place });
      return;
    }

    const seen = new Map<string, number>();
    let isOwnPending = own !== '';
    for (const node of nodes) {
      if (isOwnPending && node.nodeType === node.TEXT_NODE && node.nodeValue?.trim()) {
        fields.push({ element, text: own, place });
        isOwnPending = false;
      } else if (node.nodeType === node.ELEMENT_NODE) {
        const step = stepOf(node as Element);
        const count = seen.get(step) ?? 0;
        seen.set(step, count + 1);
        visit(node as Element, `${place}/${step}:${count}`);
      }
    }
  }

  for (const [index, part] of record.entries()) if (part) visit(part, String(index));
  return fields;
}

/** A cell's place is its column, whatever its class says. A fact's place is its label, since records list different facts. */
function stepOf(element: Element): string {
  const tag = element.localName;
  if (tag === 'td') return tag;
  const label = tag === 'li' && LABEL_PREFIX.exec(element.textContent?.trim() ?? '')?.[0];
  return label ? `${tag}.${kindOf(label.replace(/\s/g, ''))}` : `${tag}.${kindOf(element.getAttribute('class') ?? '')}`;
}

/** Words in bold, such as a search's matches, and links in a sentence are part of the text around them. */
function readsAsOne(own: string, children: Element[]): boolean {
  if (/[:：]$/.test(own)) return false;
  return children.every((child) => {
    const tag = child.localName;
    if (tag === 'a') return (child.previousSibling?.nodeValue?.trim().length ?? 0) > 0 && own.length > SENTENCE;
    if (!FORMATTING.test(tag) || /[:：]\s*$/.test(child.textContent ?? '')) return false;
    return !/^(?:span|i|small)$/.test(tag) || !child.className || /highlight|match|keyword/i.test(child.className);
  });
}
