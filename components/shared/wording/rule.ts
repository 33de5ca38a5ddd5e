import { t } from '@/lib/browser/strings';
import type { AlertRule } from '@/lib/core/alert-rule';
import { formatMoney } from '@/lib/core/money/format';

/** When a rule alerts, in a few words that follow "Tell me". */
export function describeRule(rule: AlertRule): string {
  switch (rule.kind) {
    case 'default':
      return t('ruleDefault');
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
