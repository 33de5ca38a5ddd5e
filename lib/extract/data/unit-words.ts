// How shops say what a price buys.

const PER = /^[(\s*]*(?:\/\s?(?:per )?|(?:per|pro|je|par|por|za|за) )(?<unit>(?:\d+ ?)?\p{L}+\d?)/u;
/** A stay or a hire: "for 7 nights". "For 3 days only" is a sale. */
const FOR = /^(?:for|für|pour|voor|för) (?<unit>\d{1,3} (?:night|n[aäu][cit]|days?$|tage$|jours$)\p{L}*)/u;
const PAIR = /^(?:an? |the |la |le |el |al |das )?(?<unit>pair|paire|paar|paio)\b/;
const PIECE = /^(?:each|ea|pieces?|pcs?|item|unit|stück|stk|st|pièce|unité|unidade?|ud|pezzo|pz|stuks?|szt|ks|шт|個)$/;

/** What the words beside a price say that it is for, such as "pair" or "m2". Nothing for one piece, which goes without saying. */
export function unitIn(words: string): string | undefined {
  const text = words.normalize('NFKC').toLowerCase();
  const unit = (PER.exec(text) ?? FOR.exec(text) ?? PAIR.exec(text))?.groups?.unit?.replace(' ', '');
  return unit && !PIECE.test(unit) ? unit : undefined;
}
