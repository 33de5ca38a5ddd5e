import { A_LETTER_OR_DIGIT } from '@/lib/core/letters';
import { scanAmounts } from '@/lib/core/money/scan';
import { PROMPT } from '../data/option-words';
import { delayIn } from '../data/stock-words';
import { CUE, cuesIn } from '../dom/cues';
import { tidy } from '../dom/text';

const SHOW_TEXT = 4;
const MOST_TEXTS = 8;
const LONGEST_TEXT = 200;
const STOCK_CUES = CUE.soldOut | CUE.inStock | CUE.notify;
/** Where a remark begins: "L - sold out", "L (+$5)", "L: $30". */
const REMARK = /\s[-–—|·]\s|[([]|[,:;]\s/g;
/** Remarks that come and go, and that no cue covers. */
const PASSING =
  /\b(?:left|low stock|few|last one|remaining|selected|noch \d|plus que)\b|^(?:new|sale|popular|best ?seller|save\b.*|-?\d+ ?% off|-\d+ ?%)$/i;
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
  return price ? label.replace(/(?:[\s([–—|·,:;=/-]|(?<=[\s(])\+)+$/, '') : label.trim();
}

/** What a swatch without a text is called: "Select colour: Red" is "Red". */
function labelInAttributes(elements: Element[], groupName: string): string {
  for (const name of LABEL_ATTRIBUTES) {
    for (const element of elements) {
      const text = (element.getAttribute(name) ?? '').replace(PROMPT, '');
      const isPrefixed = groupName !== '' && text.toLowerCase().startsWith(groupName.toLowerCase());
      const label = withoutRemarks(isPrefixed ? text.slice(groupName.length).replace(/^[\s:–-]+/, '') : text);
      if (label) return label;
    }
  }
  return '';
}

/** A value's name, from the first of its texts that is no remark, else from the attributes of the elements that make it. */
export function labelOf(texts: Text[], elements: Element[], groupName: string): string {
  for (const { data } of texts) {
    const label = withoutRemarks(data);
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
