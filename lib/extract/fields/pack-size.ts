import type { Page } from '../dom/page';

/** How far below the title a line still speaks of this product. */
const NEAREST_TEXTS = 150;
const LONGEST_LINE = 80;
const LABEL =
  /(?:net (?:weight|wt|contents?|volume|quantity)|pack(?:age)? size|^inhalt|füllmenge|nettogewicht|poids net|contenance|peso neto|contenido neto|peso netto|peso líquido|^inhoud|velikost balení|masa netto|вес нетто|内容量|净含量)[\s.:：】]*(.*)/i;

/** The words after a label such as "Net weight". The worker makes a size of them. */
export function shownPackSize({ texts }: Page, from: number): { value: string; element: Element } | undefined {
  for (let position = from; position < Math.min(from + NEAREST_TEXTS, texts.length); position++) {
    const line = texts.strings[position] as string;
    const rest = line.length <= LONGEST_LINE ? LABEL.exec(line)?.[1] : undefined;
    const at = rest === '' ? position + 1 : position;
    const value = rest === '' ? texts.strings[at] : rest;
    if (value && /^\d/.test(value)) return { value: value.slice(0, LONGEST_LINE), element: texts.elementAt(at) };
  }
  return undefined;
}
