import { plainGtin } from './product-keys';
import type { Watch } from './watch';

export type Described = Pick<Watch, 'shop' | 'variantId' | 'variant' | 'gtin' | 'pageName' | 'condition'>;

const SIZE = /(?<![\p{L}\d.,])(\d+(?:[.,]\d+)?) ?(mm|cm|m|ml|cl|l|g|kg|oz|lb|[gt]b|w|mah)(?![\p{L}\d])/giu;

/** "16cm, Black" and "black / 16 cm" have the same words. */
function labelWords(label: string): string[] {
  const plain = label
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(\d),(\d)/g, '$1.$2');
  return plain.match(/\d+(?:\.\d+)?|\p{L}+/gu) ?? [];
}

/** One shop may leave out an option that another names, but may not name another value or order the numbers otherwise. */
function labelsDiffer(a: string, b: string): boolean {
  const [short = [], long = []] = [labelWords(a), labelWords(b)].sort((x, y) => x.length - y.length);
  const numbersOf = (words: string[]): string => ` ${words.filter((word) => /^\d/.test(word)).join(' ')} `;
  const keepsNumbers = numbersOf(short).trim() === '' || numbersOf(long).includes(numbersOf(short));
  return !keepsNumbers || short.some((word) => !long.includes(word));
}

/** The numbers that go with each unit. Where the option gives one, the name's do not count: it may list every size. */
function sizesOf({ variant, pageName }: Described): Map<string, number[]> {
  const sizesIn = (text: string | null): [string, number[]][] =>
    [...Map.groupBy(text?.matchAll(SIZE) ?? [], ([, , unit = '']) => unit.toLowerCase())].map(([unit, matches]) => [
      unit,
      matches.map(([, number = '']) => Number(number.replace(',', '.'))),
    ]);
  return new Map([...sizesIn(pageName), ...sizesIn(variant)]);
}

/** Whether names or options give different sizes, as "Pan 16 cm" and "Pan 30cm" do. */
function sizesDiffer(a: Described, b: Described): boolean {
  const theirs = sizesOf(b);
  return [...sizesOf(a)].some(([unit, own]) => {
    const [few = [], many = []] = [own, theirs.get(unit) ?? own].sort((x, y) => x.length - y.length);
    return few.some((number) => !many.includes(number));
  });
}

/** Shops often give all sizes of a product one MPN, and some give them one GTIN. */
export function areOtherOptions(a: Described, b: Described): boolean {
  const haveGtins = a.gtin !== null && b.gtin !== null;
  if (haveGtins && plainGtin(a.gtin ?? '') !== plainGtin(b.gtin ?? '')) return true;
  if (a.variant && b.variant && labelsDiffer(a.variant, b.variant)) return true;
  if (a.shop !== b.shop) return !haveGtins && sizesDiffer(a, b);
  const isOtherPage = !haveGtins && a.pageName !== b.pageName && a.condition === b.condition;
  return a.variantId !== b.variantId || a.variant !== b.variant || isOtherPage;
}
