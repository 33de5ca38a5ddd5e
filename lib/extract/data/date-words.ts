const MONTH =
  'jan|ene|gen|f[eé][bv]|m[aä]r|mrt|a[pbv]r|ma[iyg]|mei|jui?[nl]|giu|lug|aug|aoû|ago|se[pt]|o[cktu]t|nov|d[eéi][cz]';

/** "12 March", "Mar 12" and "12. März", in the languages of western Europe. */
export const DATE = new RegExp(`\\d\\.? (?:de )?(?:${MONTH})|\\b(?:${MONTH})[a-z]*\\.? \\d`, 'i');

export const CLOCK_TIME = /(?<!\d)\d\d?[:h]\d\d(?!\d)/;

const LENGTHS =
  'month|year|issue|night|monat|jahr|ausgabe|nächte|mois|an|numéro|nuit|mes|año|n[uú]mer|noche|maand|jaar';

/** How long a subscription, a contract or a stay runs: "12 issues", "24-month contract". Not "3 months free" or a delivery's days. */
export const DURATION = new RegExp(
  `^\\d{1,2}[- ](?:${LENGTHS})[a-z]{0,2}(?: (?:contract|plan|term|subscription|\\S*laufzeit))?(?:$|,| ?[(/])`,
  'i',
);
