import {
  LEAD_TIME,
  NEGATION,
  NOT_NOW,
  NOT_YET,
  OF_A_PICTURE,
  ONCE_BACK,
  OTHER_NEWS,
  SOLD,
  stockCountIn,
} from '../data/stock-words';
import { CUE, cuesIn, isKnownPhrase } from './cues';
import type { Texts } from './texts';

const INLINE = 'span,b,strong,em,i,small,font';
const CLAUSE_END = /[,;!|(]|\.\s|\s[-–—·]\s/;

/** "In stock online but not in stores" denies something else. */
function deniesStock(clause: string): boolean {
  const [before = '', ...after] = clause.split(NEGATION);
  return NOT_NOW.test(clause.trim()) || (after.length > 0 && !(cuesIn(before) & CUE.inStock));
}

/** "Almost sold out", but not "Once again sold out": the phrase must follow at once, and so is lost with its first letter. */
function onlyWarns(text: string): boolean {
  const saysSoldOut = (words: string): boolean => (cuesIn(words) & CUE.soldOut) !== 0;
  const [before = '', ...later] = text.split(NOT_YET);
  return !saysSoldOut(before) && later.some(saysSoldOut) && !later.some((part) => saysSoldOut(part.slice(1)));
}

/** The cues in a text that may speak of stock. "No longer in stock" and "Tell me when in stock" do not say that it is. */
export function stockCuesIn(text: string): number {
  const count = stockCountIn(text);
  if (count !== null) return count > 0 ? CUE.inStock : CUE.soldOut;
  const cues = cuesIn(text);
  if (cues & CUE.soldOut && (onlyWarns(text) || OF_A_PICTURE.test(text))) return cues & ~CUE.soldOut;
  if (cues & CUE.notify && OTHER_NEWS.test(text)) return cues & ~(CUE.notify | CUE.inStock);
  if (!(cues & CUE.inStock)) return cues;
  if (LEAD_TIME.test(text)) return cues & ~CUE.inStock;
  const clause = text.split(CLAUSE_END).find((part) => cuesIn(part) & CUE.inStock) ?? text;
  const meant = ONCE_BACK.test(clause) ? CUE.notify : deniesStock(clause) ? CUE.soldOut : CUE.inStock;
  return (cues & ~CUE.inStock) | meant;
}

/** "Add<span> to basket</span>", "Not <b>in stock</b>": a phrase that a text begins and its neighbour ends. */
export function splitPhraseAt(texts: Texts, position: number): string | null {
  const phrase = texts.strings.slice(position, position + 2).join(' ');
  if (position + 1 >= texts.length || !isKnownPhrase(phrase)) return null;
  const [first, second] = [texts.elementAt(position), texts.elementAt(position + 1)];
  const isInline = (element: Element, other: Element): boolean => element.contains(other) || element.matches(INLINE);
  return first.parentElement?.contains(second) && isInline(first, second) && isInline(second, first) ? phrase : null;
}

const COUNT = /^[\d.,]+ ?[km]?\+?$/i;

/** A lone "Sold", which is not part of "152 sold" or of "Sold by". */
export function isSoldMark(texts: string[], position: number): boolean {
  if (!SOLD.test(texts[position] ?? '')) return false;
  return texts
    .slice(Math.max(0, position - 1), position + 2)
    .every((text) => !COUNT.test(text) && !/^\p{Ll}/u.test(text));
}
