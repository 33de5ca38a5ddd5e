const MONTH =
  'jan|ene|gen|f[eé][bv]|m[aä]r|mrt|a[pbv]r|ma[iyg]|mei|jui?[nl]|giu|lug|aug|aoû|ago|se[pt]|o[cktu]t|nov|d[eéi][cz]';

/** "12 March", "Mar 12" and "12. März", in the languages of western Europe. */
export const DATE = new RegExp(`\\d\\.? (?:de )?(?:${MONTH})|\\b(?:${MONTH})[a-z]*\\.? \\d`, 'i');

export const CLOCK_TIME = /(?<!\d)\d\d?[:h]\d\d(?!\d)/;
