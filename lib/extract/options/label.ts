import { A_LETTER_OR_DIGIT } from '@/lib/core/letters';
import { scanAmounts } from '@/lib/core/money/scan';
import { PROMPT } from '../data/option-words';
import { delayIn } from '../data/stock-words';
import { CUE, cuesIn } from '../dom/cues';
import { tidy } from '../dom/text';
import { PASSING } from './passing-words';

const SHOW_TEXT = 4;
const MOST_TEXTS = 8;
const LONGEST_TEXT = 200;
const STOCK_CUES = CUE.soldOut | CUE.inStock | CUE.notify;
/** Where a remark begins: "L - sold out", "L (+$5)", "L: $30". */
const REMARK = /\s[-–—|·]\s|[([]|[,:;]\s/g;
const SET_OFF = /^\s*[-–—|·([,:;]/;
const LABEL_ATTRIBUTES = [
  'data-option-label',
  'data-title',
  'title',
  'aria-label',
  'alt',
  'data-value',
  'data-color',
  'value',
];

/** The texts in an element, without those of its code and drawings. */
export function textsIn(element: Element): Text[] {
  const texts: Text[] = [];
  const walker = element.ownerDocument.createTreeWalker(element, SHOW_TEXT);
  for (let node = walker.nextNode(); node && texts.length < MOST_TEXTS; node = walker.nextNode()) {
    const isCode = /^(?:script|style|noscript|title|option)$/.test(node.parentElement?.localName ?? '');
    if (!isCode && (node as Text).data.trim()) texts.push(node as Text);
  }
  return texts;
}

function isRemark(part: string): boolean {
  return (
    part.length > 2 &&
    ((cuesIn(part) & STOCK_CUES) !== 0 ||
      delayIn(part) !== undefined ||
      PASSING.test(part.trim().replace(/[)\]]$/, '')))
  );
}

/** "Large (+$5.00) - sold out" is "Large". Empty for a text that is all remark. */
export function withoutRemarks(written: string): string {
  let text = tidy(written.slice(0, LONGEST_TEXT));
  if (text.length < 3) return text;
  const price = /\d/.test(text) ? scanAmounts(text).find(({ currencies }) => currencies) : undefined;
  if (price) text = text.slice(0, price.start).replace(/\b(?:from|add|for)\s$/i, '');
  const starts = [0, ...Array.from(text.matchAll(REMARK), ({ index }) => index)];
  const remark = starts.find((start, order) =>
    isRemark(text.slice(start, starts[order + 1]).replace(/^[\s([–—|·,:;-]+/, '')),
  );
  // "XL sold out" sets its remark off by nothing.
  const [word = '', ...rest] = text.split(' ');
  const isBare = remark === 0 && /^(?:[\d.,/½]+|\d?X*[SML])$/.test(word) && cuesIn(rest.join(' ')) & STOCK_CUES;
  const label = isBare ? word : text.slice(0, remark);
  return price ? label.replace(/(?:[\s([–—|·,:;=/-]|(?<=[\s([])\+)+$/, '') : label.trim();
}

/** What a swatch without a text is called: "Select colour: Red" is "Red". */
function labelInAttributes(elements: Element[], groupName: string): string {
  for (const name of LABEL_ATTRIBUTES) {
    for (const element of elements) {
      const text = (element.getAttribute(name) ?? '').replace(PROMPT, '');
      const isPrefixed = groupName !== '' && text.toLowerCase().startsWith(groupName.toLowerCase());
      const label = withoutRemarks(isPrefixed ? text.slice(groupName.length).replace(/^[\s:,–-]+/, '') : text);
      if (label) return label;
    }
  }
  return '';
}

/** A text with those that run on from it. Frameworks write "UK 7" as two, with a comment between them. */
function runFrom(text: Text): string {
  let run = text.data;
  for (let node = text.nextSibling; node && node.nodeType !== node.ELEMENT_NODE; node = node.nextSibling) {
    const more = node.nodeType === node.TEXT_NODE ? (node as Text).data : '';
    if (SET_OFF.test(more)) break;
    run += more;
  }
  return run;
}

function styleOf({ parentElement: parent }: Text): string {
  return parent?.matches('a,button,label,li,[role]') ? '' : `${parent?.localName} ${parent?.getAttribute('class')}`;
}

/** Each value's texts from its name on. Before that may stand words that all of a row share, or a badge that some have. */
export function fromNameOn(row: Text[][]): Text[][] {
  const leads = new Set(row.map(([first, second]) => first && second && runFrom(first)));
  const isShared = row.length > 1 && leads.size === 1 && !leads.has(undefined);
  const own = isShared ? row.map((texts) => texts.slice(1)) : row;
  const [plainest = []] = own.toSorted((a, b) => a.length - b.length);
  const style = plainest[0] && styleOf(plainest[0]);
  return own.map((texts) => {
    const start = texts.findIndex((text) => styleOf(text) === style);
    return start > 0 && start <= texts.length - plainest.length ? texts.slice(start) : texts;
  });
}

/** A value's name, from the first of its texts that is no remark, else from the attributes of the elements that make it. */
export function labelOf(texts: Text[], elements: Element[], groupName: string): string {
  for (const text of texts) {
    const label = withoutRemarks(runFrom(text)) || withoutRemarks(text.data);
    if (A_LETTER_OR_DIGIT.test(label) && label.replace(/:$/, '').toLowerCase() !== groupName.toLowerCase())
      return label;
  }
  // The values of a gift card are amounts.
  return labelInAttributes(elements, groupName) || (texts.length === 1 ? amountAlone(texts[0]?.data ?? '') : '');
}

export function amountAlone(written: string): string {
  const text = tidy(written);
  const [amount] = scanAmounts(text);
  return amount?.start === 0 && amount.end === text.length ? text : '';
}
