const LABELS = [
  '(?:on )?(?:sale|special|clearance|deal|offer|promo|reduced|discounted|now)(?: price)?',
  '(?:aktions|sonder|angebots)preis|prix (?:soldé|promo(?:tionnel)?|spécial)|precio (?:de )?oferta',
  'preço promocional|prezzo (?:speciale|scontato)|actieprijs|cena promocyjna|セール価格|特別価格|特価',
];
const SALE_LABEL = new RegExp(`^(?:${LABELS.join('|')}) ?[:：!]?$`, 'i');

/** Whether these words, and no more, call an amount the reduced price that everyone pays. */
export const isSaleLabel = (words: string): boolean => SALE_LABEL.test(words);
