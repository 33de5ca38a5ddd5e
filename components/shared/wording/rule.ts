import { t } from '@/lib/browser/strings';
import type { AlertRule } from '@/lib/core/alert-rule';
import { formatMoney } from '@/lib/core/money/format';
import type { Period } from '@/lib/core/values';

/** When a rule alerts, in a few words that follow "Tell me". */
export function describeRule(rule: AlertRule, period: Period | null = null): string {
  switch (rule.kind) {
    case 'default':
      return t(period ? 'ruleDefaultRecurring' : 'ruleDefault');
    case 'target':
      return t('ruleTarget', formatMoney(rule.target));
    case 'percent':
      return t('rulePercent', rule.percent.toLocaleString());
    case 'lowest':
      return t('ruleLowest');
    case 'any':
      return t('ruleAny');
    case 'stock':
      return t('ruleStock');
  }
}
