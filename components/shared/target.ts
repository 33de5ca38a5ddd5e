import { t } from '@/lib/browser/strings';
import { minorDigits } from '@/lib/core/money/currency';
import type { Money } from '@/lib/core/money/money';
import { asciiDigits } from '@/lib/core/money/number';
import { scanAmounts } from '@/lib/core/money/scan';
import type { Basis } from '@/lib/core/product-state';

/** Digits, in groups of three (or India's two) under one mark, and then perhaps a fraction under another. */
const WELL_WRITTEN = /^(?:\d*|[1-9]\d{0,2}([.,'’\s])(?:\d{2,3}\1)*\d{3}(?!\d)(?!\1))(?:[.,]\d+)?$/;
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2}([.,])\d{3}$/;
const UNIT_PRICE_DECIMALS = 6;

/** "1,299" is clear to someone whose language writes thousands so. To others it may be a slip for 1,29. */
function isAmbiguous(number: string, currency: string | null): boolean {
  const mark = THOUSANDS_OR_DECIMALS.exec(number)?.[1];
  return mark !== undefined && minorDigits(currency) === 2 && !(10_000).toLocaleString().includes(mark);
}

/** The sum that the user typed, or a message that says what is wrong with it. */
export function parseSum(typed: string, currency: string | null, mostDecimals = minorDigits(currency)): Money | string {
  const text = asciiDigits(typed)
    .trim()
    .replace(/(?<=\d)[.,][-–]/, '');
  const [amount] = scanAmounts(text, currency);
  const number = /[.,]?\d(?:.*\d)?/.exec(text.replace(/(?<=\p{L})\./u, ' '))?.[0] ?? '';
  // Anything more makes it a range, a negative, a share or "2k".
  if (!amount || /[-−–%]|\d\s?k$/i.test(text)) return t('uiTargetInvalid');
  if (!WELL_WRITTEN.test(number) || /\d/.test(text.slice(amount.end))) return t('targetUnclear', number);
  if (isAmbiguous(number, currency)) return t('targetWhich', number.replace(/\D/, ''), number.slice(0, -1));
  if (currency && amount.currencies && !amount.currencies.includes(currency)) return t('uiTargetCurrency', currency);
  if (amount.value.scale > mostDecimals) return t('targetUnclear', number);
  return { ...amount.value, currency: currency ?? amount.value.currency };
}

/** The same for a target, which is above zero. One per unit may be a fraction of a cent. */
export function parseTarget(typed: string, currency: string | null, basis: Basis = 'price'): Money | string {
  const target = parseSum(
    typed,
    currency,
    basis === 'price' || basis === 'delivered' ? undefined : UNIT_PRICE_DECIMALS,
  );
  return typeof target !== 'string' && target.units === 0 ? t('uiTargetInvalid') : target;
}
