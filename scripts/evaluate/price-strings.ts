import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { currencyCode } from '@/lib/core/money/currency';
import { toNumber } from '@/lib/core/money/money';
import { parseDisplayAmount } from '@/lib/core/money/parse';
import { rate } from './figure';
import type { Report } from './section';

interface PriceString {
  text: string;
  currencyHint: string | null;
  amount: string | null;
}

/** The money parser on a folder's price-strings.json, which needs no browser. Null where it has none. */
export function priceStringsReport(folder: string): Report | null {
  const file = join(folder, 'price-strings.json');
  if (!existsSync(file)) return null;
  const rows = (JSON.parse(readFileSync(file, 'utf8')) as PriceString[]).map(({ text, currencyHint, amount }) => {
    const parsed = parseDisplayAmount(text, currencyHint && currencyCode(currencyHint));
    const read = parsed && toNumber(parsed);
    return { text, amount, read, isRight: read === (amount === null ? null : Number(amount)) };
  });
  return {
    figures: [
      rate(
        'amounts',
        rows.map(({ isRight }) => isRight),
      ),
    ],
    misses: rows
      .filter(({ isRight }) => !isRight)
      .map(({ text, read, amount }) => `${JSON.stringify(text)}: ${read}, not ${amount}`),
  };
}
