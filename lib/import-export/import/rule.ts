import type { AlertRule } from '@/lib/core/alert-rule';
import { currencyCode, minorDigits } from '@/lib/core/money/currency';
import type { Money } from '@/lib/core/money/money';
import { scanAmounts } from '@/lib/core/money/scan';
import { Refused } from '../problem';

const NOTHING = /^(?:[-–—]*|#?n\/?a|none|null)$/i;
const PERCENT = /^-?(\d{1,2}(?:[.,]\d+)?)\s?%$/;
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2}[.,]\d{3}$/;
// A spreadsheet that took the amount for a date leaves "12.05.2027".
const ILL_GROUPED = /\.\d{1,2}\.|,\d{1,2},\d{1,2}(?!\d)|[.,]\d+[.,]\d{4}/;
const LONGEST_TARGET = 40;

function targetOf(text: string, currency: string | null): Money {
  const [amount] = text.length > LONGEST_TARGET ? [] : scanAmounts(text, currency);
  const rest = amount && text.slice(0, amount.start) + text.slice(amount.end);
  if (!amount || !/^(?:[.,]-)?$/.test(rest ?? '') || amount.value.units === 0 || ILL_GROUPED.test(text)) {
    throw new Refused('skipTarget', text.slice(0, LONGEST_TARGET));
  }
  if (THOUSANDS_OR_DECIMALS.test(text) && minorDigits(currency) === 2) {
    throw new Refused('skipTargetAmbiguous', text, text.replace(/\D/, ''), `${text}0`);
  }
  // A bare "$" names no currency. Such a target fits whichever one the shop turns out to use.
  const fits = currency !== null && amount.currencies?.includes(currency);
  return fits ? { ...amount.value, currency } : amount.value;
}

/** The alert that a row asks for. A target that is typed in beside another alert replaces it. */
export function ruleOf(target: string, currency: string, alert: string): AlertRule {
  const hasTarget = !NOTHING.test(target);
  const percent = Number(PERCENT.exec(hasTarget ? target : alert)?.[1]?.replace(',', '.'));
  if (percent > 0) return { kind: 'percent', percent };
  if (hasTarget) return { kind: 'target', target: targetOf(target, currencyCode(currency)) };
  const kind = alert.toLowerCase();
  return kind === 'lowest' || kind === 'any' || kind === 'stock' ? { kind } : { kind: 'default' };
}
