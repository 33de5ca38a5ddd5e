import { parseTarget } from '@/components/shared/target';
import { t } from '@/lib/browser/strings';
import type { AlertRule } from '@/lib/core/alert-rule';
import type { Basis } from '@/lib/core/product-state';

/** The rule that the form describes for a product sold in `currency`, or a message that says what is wrong. */
export function typedRule(
  kind: AlertRule['kind'],
  typed: string,
  currency: string | null,
  basis: Basis = 'price',
): AlertRule | string {
  if (kind === 'target') {
    const target = parseTarget(typed, currency, basis);
    return typeof target === 'string' ? target : { kind, target };
  }
  if (kind === 'percent') {
    const digits = /^%?\s*(\d+(?:[.,]\d+)?)\s*%?$/.exec(typed.normalize('NFKC'))?.[1];
    const percent = Number(digits?.replace(',', '.'));
    return percent > 0 && percent < 100 ? { kind, percent } : t('ruleBadPercent');
  }
  return { kind };
}
