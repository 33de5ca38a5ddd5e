import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Field } from '@/components/shared/Field';
import { submitting } from '@/components/shared/submitting';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { priceOf } from '@/components/shared/watch-facts';
import { type MessageKey, t } from '@/lib/browser/strings';
import type { AlertRule } from '@/lib/core/alert-rule';
import { toDecimal } from '@/lib/core/money/money';
import type { Watch } from '@/lib/core/watch';
import { askWatching } from '@/lib/tracking/client';
import { Panel } from '../Panel';
import { typedRule } from './typed-rule';

const KINDS: Record<AlertRule['kind'], MessageKey> = {
  default: 'ruleDefault',
  target: 'ruleChooseTarget',
  percent: 'ruleChoosePercent',
  lowest: 'ruleLowest',
  any: 'ruleAny',
  stock: 'ruleStock',
};

function savedValue(rule: AlertRule): string {
  // Not grouped: in a currency with three decimals, "1,000" would be read back as one.
  if (rule.kind === 'target') return toDecimal(rule.target, rule.target.scale && 2);
  return rule.kind === 'percent' ? rule.percent.toLocaleString() : '';
}

export function RulePanel({ watch }: { watch: Watch }): JSX.Element {
  const [chosen, setChosen] = useState<AlertRule['kind']>();
  const [problem, setProblem] = useState<string | null>(null);
  const kind = chosen ?? watch.rule.kind;
  const currency = priceOf(watch)?.currency ?? null;

  const [save, isSaving] = useAction(async (typed: string) => {
    const result = typedRule(kind, typed, currency);
    setProblem(typeof result === 'string' ? result : null);
    if (typeof result === 'string') return;
    const { alreadyMet } = await askWatching('setRule', { ids: [watch.id], rule: result });
    showToast(t(alreadyMet ? 'ruleAlreadyMet' : 'ruleSaved'));
  });
  const choose = (next: AlertRule['kind']): void => {
    setChosen(next);
    setProblem(null);
  };

  const targetLabel = currency ? t('ruleTargetIn', currency) : t('ruleTargetField');
  const valueField = (
    <Field label={kind === 'target' ? targetLabel : t('rulePercentField')} error={problem}>
      <input
        name="value"
        inputMode="decimal"
        autocomplete="off"
        aria-invalid={problem !== null}
        defaultValue={kind === watch.rule.kind ? savedValue(watch.rule) : ''}
      />
    </Field>
  );

  return (
    <Panel title={t('ruleTitle')}>
      <form class="stack" onSubmit={submitting((field) => save(field('value')))}>
        <fieldset class="rule-choices" aria-label={t('ruleTitle')}>
          {(Object.keys(KINDS) as AlertRule['kind'][]).map((option) => (
            <div key={option}>
              <label class="choice">
                <input type="radio" name="kind" checked={option === kind} onChange={() => choose(option)} />
                {t(KINDS[option])}
              </label>
              {option === kind && (kind === 'target' || kind === 'percent') && valueField}
            </div>
          ))}
        </fieldset>
        <div>
          <Button type="submit" busy={isSaving}>
            {t('ruleSave')}
          </Button>
        </div>
      </form>
    </Panel>
  );
}
