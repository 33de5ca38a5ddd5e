// How shops say what a price buys.

const PER = /^[(\s*]*(?:\/\s?(?:per )?|(?:per|pro|je|par|por|za|за) )(?<unit>(?:\d+ ?)?\p{L}+\d?)/u;
const PAIR = /^(?:an? |the |la |le |el |al |das )?(?<unit>pair|paire|paar|paio)\b/;
const PIECE = /^(?:each|ea|pieces?|pcs?|item|unit|stück|stk|st|pièce|unité|unidade?|ud|pezzo|pz|stuks?|szt|ks|шт|個)$/;

/** What the words beside a price say that it is for, such as "pair" or "m2". Nothing for one piece, which goes without saying. */
export function unitIn(words: string): string | undefined {
  const text = words.normalize('NFKC').toLowerCase();
  const unit = (PER.exec(text) ?? PAIR.exec(text))?.groups?.unit?.replace(' ', '');
  return unit && !PIECE.test(unit) ? unit : undefined;
}
