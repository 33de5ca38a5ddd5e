// Words beside an amount that need more than a phrase to be told.

const LABELS = [
  '(?:on )?(?:sale|special|clearance|deal|offer|promo|reduced|discounted|now)(?: price)?',
  '(?:aktions|sonder|angebots)preis|prix (?:soldé|promo(?:tionnel)?|spécial)|precio (?:de )?oferta',
  'preço promocional|prezzo (?:speciale|scontato)|actieprijs|cena promocyjna|セール価格|特別価格|特価',
];
const SALE_LABEL = new RegExp(`^(?:${LABELS.join('|')}) ?[:：!]?$`, 'i');

/** Whether these words, and no more, call an amount the reduced price that everyone pays. */
export const isSaleLabel = (words: string): boolean => SALE_LABEL.test(words);

/** A shop moves these from one plan to another. */
export const PLAN_BADGE =
  /^(?:(?:most|our most) )?(?:popular|recommended|best (?:value|seller|deal)|new|beliebt\S*|empfohlen|populaire|recommandé|más popular|recomendado|おすすめ|人気)!?$/i;

const FREE =
  'free|gr[aá]tis|gratuit|ingyen|kostenlos|frei(?!ght)|offert|\\bfri\\b|fritt|ilmai|darmow|zdarma|ücretsiz|бесплат|δωρεάν|無料|免|무료';
const LEAST_ORDER =
  "\\b(?:over|above|under|spend|orders|dès|d'achat|bestellwert|pedidos|superiores|acima de)|üzeri|以上|滿|이상|מעל";

/** Beside a word for shipping, these make an amount the sum from which it is free. */
export const FREE_SHIPPING_FROM = new RegExp(`${FREE}|${LEAST_ORDER}`, 'i');

/** Right after an amount, these make it the least that an order must come to. */
export const OR_MORE = /^(?:以上|이상|(?:ve )?üzeri|or more)/;

export const FREE_RETURNS = /free returns?|kostenlose\S* (?:rück|retour)\S*|retours? gratuits?|devoluci\S+ grat\S+/i;

/** A faster delivery, which nobody has to pay for. */
export const HURRIED = /expr[eé]s|(?:next|same|one|two|\d)[- ]day|saturday|overnight|priority|expedited|urgente/i;

/** A discount for paying in one way. */
export const WAY_TO_PAY =
  /\bpix\b|boleto|[àa] vista|vorkasse|bank transfer|transferencia|efectivo|virement|bonifico|havale/i;

/** The whole of what the first sum of a monthly contract is called. */
export const UPFRONT =
  /^(?:up-? ?front(?: cost)?|initial rental|einmal(?:ig|zahlung)|entrada|apport|anticipo|eenmalig|頭金) ?:?$/i;

/** In the title of a page whose prices are for a litre, though they do not say so. */
export const FUEL_PRICES =
  /(?:fuel|petrol|diesel) prices|(?:sprit|benzin|diesel|kraftstoff)preise|prix (?:des carburants|à la pompe)|precios? de (?:la )?gasolina|prezzi (?:dei )?carburanti|brandstofprijzen/i;
