import { toNumber } from '@/lib/core/money/money';
import { parseWrittenNumber } from '@/lib/core/money/number';
import { type Pack, packSchema, type Unit } from '@/lib/core/pack';
import { COUNT_OF, COUNTED, MEASURES, NOT_CONTENTS_AFTER, NOT_CONTENTS_BEFORE } from '@/lib/core/pack-words';
import { areOneSize } from './units';

const LONGEST_TEXT = 300;
// No part of a model code, a fraction, a range or a price.
const START = '(?<![\\p{sc=Latn}\\d.,/$€£#+]|\\d ?[-–] ?)';
const END = '(?![\\p{sc=Latn}\\p{sc=Cyrl}\\d/°])';
const NUMBER = '\\d{1,5}(?:[.,]\\d{1,3})?|\\.\\d{1,3}';
const SPELLINGS = MEASURES.map(([, , spellings]) => new RegExp(`^(?:${spellings})$`, 'iu'));
const UNIT = MEASURES.map(([, , spellings]) => spellings).join('|');
const TIMES = ' ?[x×*] ?';

const MEASURE = new RegExp(
  `${START}(?<!(?:^|\\s)(?:${NOT_CONTENTS_BEFORE}) )((?:\\d{1,3}${TIMES}){0,2})(${NUMBER})[ -]?(${UNIT})` +
    `(?:\\.?${TIMES}(\\d{1,3})(?![\\d.,]| ?(?:[cm]m|${UNIT})${END}))?${END}(?! ?(?:${NOT_CONTENTS_AFTER}))`,
  'giu',
);
const COUNT = new RegExp(`${START}(\\d{1,4})[ -]?(?:${COUNTED})${END}|(?:${COUNT_OF}) (\\d{1,4})(?![\\d.,])`, 'giu');
/** The "1" of "29,80 €* / 1 kg" is what a price is given per, and no pack's size. */
const PRICED_PER = /((?:\p{Sc}|CHF|EUR|kr|zł)[\d.,* ]{0,14}(?:\/|per|pro|je) ?)[\d.,]+/gu;
/** Counts of whole packs, which multiply a measure. "80 tea bags, 250 g" does not. */
const MULTIPACK = /pack|pk|case|lot|cans?|bottles?|flaschen|dosen|bouteilles|latas/i;

interface Found extends Pack {
  label: string;
  at: number;
  isMultiplied: boolean;
}

function numberIn(written: string, size: number): number {
  // "1.500 g" is one and a half thousand, and "1.500 kg" one and a half.
  const amount = size < 0.01 ? parseWrittenNumber(written, null) : null;
  return amount ? toNumber(amount) : Number(written.replace(',', '.'));
}

function measuresIn(text: string): Found[] {
  return [...text.matchAll(MEASURE)].flatMap((match) => {
    const [label, before = '', written = '', word = '', after] = match;
    const [unit, size] = MEASURES[SPELLINGS.findIndex((spelling) => spelling.test(word))] as [Unit, number, string];
    const factors = [...(before.match(/\d+/g) ?? []), after ?? 1].map(Number);
    const times = factors.reduce((product, factor) => product * factor);
    // "5G" is a network, "3M" a brand, and "2 x 3 m" a rug.
    const isOther =
      /^[2-8] ?G$|^\d+M$/.test(label) || ((unit === 'm' || unit === 'ft') && times > 1 && Number(written) < 10);
    const amount = times * numberIn(written, size) * size;
    return isOther ? [] : [{ amount, unit, label, at: match.index, isMultiplied: times > 1 }];
  });
}

function countsIn(text: string): Found[] {
  return [...text.matchAll(COUNT)]
    .map((match): Found => {
      const amount = Number(match[1] ?? match[2]);
      return { amount, unit: 'item', label: match[0], at: match.index, isMultiplied: false };
    })
    .filter(({ amount }) => amount > 1);
}

function only(found: Found[]): Found | undefined {
  const [first] = found;
  const isSameAsFirst = (other: Found): boolean => first?.unit !== other.unit || areOneSize(other, first);
  return found.every(isSameAsFirst) ? first : undefined;
}

/** What a text may say the pack holds, the likeliest first. Two different sizes in one text say nothing. */
export function packsIn(written: string): Pack[] {
  const text = written.slice(0, LONGEST_TEXT).normalize('NFKC').replace(/\s+/g, ' ').replace(PRICED_PER, '$1');
  const all = measuresIn(text).filter(({ at, label }) => !/^[23]/.test(text.slice(at + label.length)));
  const multiplied = all.filter(({ isMultiplied }) => isMultiplied);
  const measure = only(multiplied.length > 0 ? multiplied : all);
  const count = only(countsIn(text));
  const together = measure &&
    count &&
    !measure.isMultiplied && {
      ...measure,
      amount: measure.amount * count.amount,
      label: `${count.amount} × ${measure.label}`,
    };
  const isMultipack = count && MULTIPACK.test(count.label);
  return (isMultipack ? [together, measure, count] : [measure, together, count]).flatMap((found) =>
    found ? (packSchema.safeParse({ ...found, amount: Number(found.amount.toPrecision(10)) }).data ?? []) : [],
  );
}

/** The measure that a unit price is given per, such as "100 g", "kg" or "each". */
export function measureOf(per: string): Pack | null {
  const text = /^\d/.test(per) ? per : `1 ${per}`;
  if (new RegExp(`^1 ?(?:${COUNTED})$`, 'iu').test(text)) return { amount: 1, unit: 'item', label: per };
  return packsIn(text.toLowerCase())[0] ?? null;
}

/** A size as the user types it. A bare number counts items. */
export function typedPack(typed: string): Pack | null {
  return measureOf(/^\d+$/.test(typed) ? `${typed} items` : typed.toLowerCase());
}
