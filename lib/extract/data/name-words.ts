// Words that shops add to a product's name.

/** Scripts without spaces have no word boundaries. */
const wordsAmong = (spaced: string, unspaced: string): RegExp =>
  new RegExp(
    `(?<!\\p{L})(?:${spaced
      .trim()
      .split(/\s*\n\s*/)
      .join('|')})(?!\\p{L})|${unspaced}`,
    'giu',
  );

const AMOUNT = '\\p{Sc}\\d+(?:[.,]\\d+)?';

const OCCASIONS = [
  'on|final|flash|big|super|mega|annual|anniversary|warehouse|weekend|spring|summer|autumn|fall|winter|january|easter',
  'christmas|xmas|holiday|new year|(?:mid|end[- ]of)[- ]?season|boxing week',
  "(?:boxing|labou?r|memorial|prime|(?:president|mother|father|valentine)['’]?s['’]?) day",
];

const SALE = wordsAmong(
  `save ${AMOUNT}|save \\d+ ?% on|${AMOUNT} off|(?:(?:${OCCASIONS.join('|')}) )?(?:sale|deals?)|special price
  (?:special )?offer|clearance|reduced|price drop|last chance|end of line|discontinued|must go|obo
  save|off|new|black friday|cyber monday|(?:black|cyber) (?:week|days)|limited time|free (?:shipping|delivery)|best ?seller|sold out|back in stock
  pre-?order|(?:sonder)?angebot|aktion|rabatt|reduziert|neu|soldes|nouveau|promo\\p{L}*|oferta|rebajas|nuevo|offerta
  saldi|sconto|aanbieding|korting|nieuw|wyprzedaż|promocja|rea|tilbud|tarjous|akce|sleva|[iİ]ndirim\\p{L}*|kampanya
  скидка|акция|распродажа|(?:sommer|winter)schlussverkauf`,
  '【[^】]{0,12}セール[^】]{0,12}】|セール|期間限定|送料無料|再入荷|新発売',
);

const FLAWED = wordsAmong(
  `(?<!(?:\\d|\\bin) )seconds|imperfect|blemished|damaged|dented|faulty|for parts|[b-d][- ]grade|grade [b-d]|ex-?demo
  (?:2\\.|zweite) wahl|beschädigt|defekt|mängelexemplar|ausstellungsstück|(?:second|2e|2ème) choix|abîmée?|déclassée?
  con tara|dañad[oa]|seconda scelta|danneggiat[oa]|(?:2e|tweede) keus|beschadigd|(?:2\\.|andra) ?sortering|uszkodzon[aey]`,
  '訳あり|[bB]級品|ジャンク',
);

/** Without the words that stand only while a sale or a wait lasts. */
export const withoutSaleWords = (text: string): string => text.replace(SALE, ' ');

export const hasSaleWords = (text: string): boolean => text.search(SALE) >= 0;

/** Whether a name calls its goods less than perfect. Used ones are a cue of the languages. */
export const hasFlawWords = (name: string): boolean => name.search(FLAWED) >= 0;
