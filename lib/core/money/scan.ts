import { currenciesOf, currencyCode } from './currency';
import type { Money } from './money';
import { asciiDigits, parseWrittenNumber } from './number';

/** A number in a text, with the currency sign beside it if there is one. */
export interface WrittenAmount {
  /** Its currency is set only where the sign leaves no doubt. */
  value: Money;
  /** The currencies that its sign can stand for; null without a sign. */
  currencies: string[] | null;
  /** Its extent in the text, sign included. */
  start: number;
  end: number;
}

interface Sign {
  text: string;
  currencies: string[];
  /** How much of the text it takes, with its spacing. */
  length: number;
}

// A space groups thousands only between a short first group and groups of exactly three.
const NUMBER = /\d{1,3}(?:[ \u00a0\u2009\u202f]\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,'’]\d+)*/g;
// "12万8000円" and "12.8万円" count in ten thousands.
const MYRIADS = /^[万萬만](\d,?\d{0,3})?/;
// "Lot de 2 499 €" is two for 499.
const COUNTED = /\b(?:lot|pack|set) (?:de|of) $/i;
// A car's "1.5 Euro 6" is its engine and its class of emissions. "10 Euro 6 Stück" is a price.
const EMISSION_CLASS = /E(?:uro|URO)(?= ?[3-7](?!\d|[.,][\d-]| \d{3}))(?<!(?<!\.)\d ?....)/g;
const LETTERS = 'A-Za-zÀ-ɏА-яא-תء-یก-๙ḁ-ỹ';
const GAP = '[\\s\\u200e\\u200f]{0,3}';
const SIGN_BEFORE = new RegExp(`((?:[${LETTERS}]+(?:[."״][${LETTERS}])?)?)([^\\s\\d.\\u200e\\u200f]?)\\.?${GAP}$`);
const SIGN_AFTER = new RegExp(
  `^((?:[.,][-–—]{1,2})?${GAP})(?:([${LETTERS}]+)([."״][${LETTERS}])?|(:-|[^\\s\\d])${GAP}([A-Z]{2,3}\\b)?)`,
);
const LONGEST_SIGN = 12;

function sign(text: string, length: number): Sign | null {
  const currencies = text ? currenciesOf(text) : undefined;
  return currencies ? { text, currencies, length } : null;
}

function signBefore(text: string): Sign | null {
  const match = SIGN_BEFORE.exec(text);
  if (!match) return null;
  const [all, word = '', symbol = ''] = match;
  // Letters that end a model code, as in "VU-RP209", are no sign.
  const isGlued = word !== '' && /[\w-]$/.test(text.slice(0, -all.length)) && /^[A-Z]/i.test(all.slice(-1));
  if (isGlued) return null;
  const found = sign(word + symbol, all.length) ?? sign(symbol, all.length - word.length);
  if (!found || found.currencies.length < 2) return found?.text === 'r' ? null : found;
  // "US $", "NZD $": a code says which of the sign's currencies is meant.
  const code = /\b([A-Z]{2,3})\s?$/.exec(text.slice(0, text.length - found.length));
  return (code?.[1] && qualified(code[1], found, code[0].length)) || found;
}

function signAfter(text: string): Sign | null {
  const match = SIGN_AFTER.exec(text);
  if (!match) return null;
  const [all, gap = '', word, rest = '', symbol = '', code] = match;
  if (word) {
    // The rand's "R" only leads; after a number it is a model's suffix.
    if (word === 'R' || word === 'r') return null;
    return sign(word + rest, all.length) ?? sign(word, all.length - rest.length);
  }
  const found = sign(symbol, gap.length + symbol.length);
  return (found && code && qualified(code, found, all.length - found.length)) || found;
}

function qualified(code: string, found: Sign, extra: number): Sign | null {
  const named = sign(code + found.text, found.length + extra) ?? sign(code, found.length + extra);
  return named?.currencies.every((currency) => found.currencies.includes(currency)) ? named : null;
}

/** Whether a text is a currency sign and nothing else. */
export function isSign(text: string): boolean {
  return text.length <= LONGEST_SIGN && (signBefore(text) ?? signAfter(text))?.length === text.length;
}

/** Every number in a text, in order. `assumed` is the currency to read unsigned ones in. */
export function scanAmounts(original: string, assumed: string | null = null): WrittenAmount[] {
  const text = asciiDigits(original).replace(EMISSION_CLASS, 'Norm');
  const found: WrittenAmount[] = [];
  let taken = 0;
  NUMBER.lastIndex = 0;
  for (let match = NUMBER.exec(text); match; match = NUMBER.exec(text)) {
    let written = match[0];
    let start = match.index;
    const count = written.indexOf(' ') + 1;
    if (count > 0 && COUNTED.test(text.slice(Math.max(0, start - LONGEST_SIGN), start))) {
      written = written.slice(count);
      start += count;
    }
    let end = start + written.length;
    if (text[start - 1] === '.' && /(^|[\s$£€.])\.$/.test(text.slice(Math.max(taken, start - 2), start))) {
      written = `.${written}`;
      start -= 1;
    }
    const myriads = MYRIADS.exec(text.slice(end, end + 6));
    if (myriads) {
      written = String(
        Math.round(Number.parseFloat(written.replaceAll(',', '')) * 1e4) + Number(myriads[1]?.replace(',', '') ?? 0),
      );
      end += myriads[0].length;
    }
    const before = signBefore(text.slice(Math.max(taken, start - LONGEST_SIGN), start));
    let after = signAfter(text.slice(end, end + LONGEST_SIGN));
    const following = after ? text.slice(end + after.length, end + after.length + 4) : '';
    const cents =
      !before && after?.text === '€' && !/[.,]\d\d?$/.test(written) && /^ ?(\d\d)(?![\d.,%])/.exec(following);
    if (after && cents) {
      // "35€ 99": the sign stands as the decimal mark.
      written = `${written.replace(/\D/g, '')}.${cents[1]}`;
      end += cents[0].length;
    } else if (after && (before ? !narrows(after, before) : leadsNext(text, end, after, following))) {
      after = null;
    }
    const used = after ?? before;
    const currency = used ? currencyCode(used.text) : assumed;
    const value = parseWrittenNumber(written, currency);
    start -= before?.length ?? 0;
    end += after?.length ?? 0;
    if (value) found.push({ value, currencies: used?.currencies ?? null, start, end });
    NUMBER.lastIndex = taken = end;
  }
  return found;
}

/** "$5 CAD": the second sign says more than the first. */
function narrows(after: Sign, before: Sign): boolean {
  return /^[A-Z]{3}$/.test(after.text) && before.currencies.includes(after.text) && before.text !== after.text;
}

/** "Size 2 $30": the sign belongs to the next number. */
function leadsNext(text: string, end: number, after: Sign, following: string): boolean {
  const isSpaced = /\s/.test(text.charAt(end));
  return /^\d/.test(following) ? isSpaced : /^[$£₹]$/.test(after.text) && /^\s\d/.test(following) && isSpaced;
}
