import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { AmountInput, asTyped } from '@/components/shared/comparison/AmountInput';
import { BasisSelect } from '@/components/shared/comparison/BasisSelect';
import { QuickTargets } from '@/components/shared/comparison/QuickTargets';
import type { TargetChoice } from '@/components/shared/comparison/target-choices';
import { Field } from '@/components/shared/Field';
import { submitting } from '@/components/shared/submitting';
import { useAction } from '@/components/shared/use-action';
import { type MessageKey, t } from '@/lib/browser/strings';
import type { AlertRule } from '@/lib/core/alert-rule';
import type { Basis } from '@/lib/core/product-state';
import type { ChosenAlert } from '../product-actions';
import { typedRule } from './typed-rule';

const KINDS: Record<AlertRule['kind'], MessageKey> = {
  default: 'ruleDefault',
  target: 'ruleChooseTarget',
  percent: 'ruleChoosePercent',
  lowest: 'ruleLowest',
  any: 'ruleAny',
  stock: 'ruleStock',
};

interface RuleFormProps {
  saved: ChosenAlert;
  /** With none, a target is not offered. */
  choices: TargetChoice[];
  /** Names the default rule, where it means something else. */
  defaultLabel?: string;
  isInDialog?: boolean;
  onSave(alert: ChosenAlert): Promise<unknown>;
}

function savedValue({ rule }: ChosenAlert): string {
  if (rule.kind === 'target') return asTyped(rule.target);
  return rule.kind === 'percent' ? rule.percent.toLocaleString() : '';
}

export function RuleForm({ saved, choices, defaultLabel, isInDialog, onSave }: RuleFormProps): JSX.Element {
  const [draft, setDraft] = useState<{ kind?: AlertRule['kind']; basis?: Basis; value?: string; problem?: string }>({});
  const { kind = saved.rule.kind, problem } = draft;
  const choice = choices.find(({ basis }) => basis === draft.basis) ?? choices[0];
  const basis = choice?.basis ?? 'price';
  const isAsSaved = kind === saved.rule.kind && (kind !== 'target' || basis === saved.basis);
  const value = draft.value ?? (isAsSaved ? savedValue(saved) : '');

  const [save, isSaving] = useAction(async (rule: AlertRule | string) => {
    if (typeof rule === 'string') return setDraft({ ...draft, problem: rule });
    await onSave({ rule, basis });
    setDraft({ kind, basis });
  });
  const input = {
    value,
    'aria-invalid': problem !== undefined,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
      setDraft({ ...draft, value: currentTarget.value }),
  };

  const fields: Partial<Record<AlertRule['kind'], JSX.Element>> = {
    percent: (
      <Field label={t('rulePercentField')} error={problem}>
        <input inputMode="decimal" autocomplete="off" {...input} />
      </Field>
    ),
    target: choice && (
      <>
        <Field label={t('targetAlertMeUnder')} error={problem}>
          <AmountInput currency={choice.currency} {...input} />
        </Field>
        <div class="row wrap">
          <QuickTargets price={choice.price} onChoose={(target) => save({ kind: 'target', target })} />
          <BasisSelect
            choices={choices}
            chosen={choice}
            onChoose={(next) => setDraft({ ...draft, basis: next.basis })}
          />
        </div>
      </>
    ),
  };
  const kinds = (Object.keys(KINDS) as AlertRule['kind'][]).filter((option) => option !== 'target' || choice);

  return (
    <form
      class="stack"
      onSubmit={submitting(() => save(typedRule(kind, value.trim(), choice?.currency ?? null, basis)))}
    >
      <fieldset class="rule-choices" aria-label={t('ruleTitle')}>
        {kinds.map((option) => (
          <div key={option}>
            <label class="choice">
              <input type="radio" name="kind" checked={option === kind} onChange={() => setDraft({ kind: option })} />
              {(option === 'default' && defaultLabel) || t(KINDS[option])}
            </label>
            {option === kind && fields[kind] && <div class="stack rule-value">{fields[kind]}</div>}
          </div>
        ))}
      </fieldset>
      <div class={isInDialog ? 'row dialog-actions' : 'row'}>
        <Button type="submit" variant={isInDialog ? 'primary' : 'secondary'} busy={isSaving}>
          {t('ruleSave')}
        </Button>
      </div>
    </form>
  );
}
