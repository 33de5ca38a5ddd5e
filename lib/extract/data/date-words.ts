const MONTH =
  'jan|ene|gen|f[eé][bv]|m[aä]r|mrt|a[pbv]r|ma[iyg]|mei|jui?[nl]|giu|lug|aug|aoû|ago|se[pt]|o[cktu]t|nov|d[eéi][cz]';

/** "12 March", "Mar 12" and "12. März", in the languages of western Europe. */
export const DATE = new RegExp(`\\d\\.? (?:de )?(?:${MONTH})|\\b(?:${MONTH})[a-z]*\\.? \\d`, 'i');

export const CLOCK_TIME = /(?<!\d)\d\d?[:h]\d\d(?!\d)/;

/** How long a subscription, a contract or a stay runs: "12 issues", "24-month contract". Days and weeks are as often a delivery's. */
export const DURATION =
  /^\d{1,2}[- ](?:month|year|issue|night|monat|jahr|ausgabe|nächte|mois|ans?\b|numéro|nuit|mes[ei]|año|ann[oi]|n[uú]mer[oi]|noche|maand|jaar)/i;
