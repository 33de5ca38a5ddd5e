import { t } from '@/lib/browser/strings';
import type { Money } from '@/lib/core/money/money';
import { parseDisplayAmount } from '@/lib/core/money/parse';

/** A range, a negative, a share or "2k": each would be read as some other amount. "50,-" is fine. */
const NOT_ONE_PRICE = /[-−–%]|\d\s?k$/i;

/** The target price that the user typed, or a message that says what is wrong with it. */
export function parseTarget(text: string, currency: string | null): Money | string {
  const target = NOT_ONE_PRICE.test(text.replace(/[.,][-–]/, '')) ? null : parseDisplayAmount(text, currency);
  if (!target || target.units <= 0) return t('uiTargetInvalid');
  if (currency && target.currency !== currency) return t('uiTargetCurrency', currency);
  return target;
}
