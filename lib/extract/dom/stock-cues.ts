import { NOT_NOW, ONCE_BACK, stockCountIn } from '../data/stock-words';
import { CUE, cuesIn } from './cues';

const CLAUSE_END = /[,;!|(]|\.\s|\s[-–—·]\s/;

/** The cues in a text that may speak of stock. "No longer in stock" and "Tell me when in stock" do not say that it is. */
export function stockCuesIn(text: string): number {
  const count = stockCountIn(text);
  if (count !== null) return count > 0 ? CUE.inStock : CUE.soldOut;
  const cues = cuesIn(text);
  if (!(cues & CUE.inStock)) return cues;
  const clause = text.split(CLAUSE_END).find((part) => cuesIn(part) & CUE.inStock) ?? text;
  const meant = ONCE_BACK.test(clause) ? CUE.notify : NOT_NOW.test(clause.trim()) ? CUE.soldOut : CUE.inStock;
  return (cues & ~CUE.inStock) | meant;
}
