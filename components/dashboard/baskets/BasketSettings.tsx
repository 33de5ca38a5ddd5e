import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Badge } from '@/components/shared/Badge';
import { Button } from '@/components/shared/Button';
import { AmountInput, asTyped } from '@/components/shared/comparison/AmountInput';
import { QuickTargets } from '@/components/shared/comparison/QuickTargets';
import { Field } from '@/components/shared/Field';
import { Notice } from '@/components/shared/Notice';
import { submitting } from '@/components/shared/submitting';
import { showToast } from '@/components/shared/Toast';
import { parseTarget } from '@/components/shared/target';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import { isWhole, meetsBasketTarget, type Plan } from '@/lib/comparison/basket/plan';
import { type Basket, LONGEST_BASKET_NAME } from '@/lib/core/basket';
import type { Money } from '@/lib/core/money/money';
import { askWatching } from '@/lib/tracking/client';
import { Panel } from '../Panel';

/** The target for the total, and the name. */
export function BasketSettings({ basket, plan }: { basket: Basket; plan: Plan }): JSX.Element {
  const [draft, setDraft] = useState<{ name?: string; target?: string; problem?: string }>({});
  const { amount } = plan.split;
  const [save, isSaving] = useAction(async (target: Money | null | undefined) => {
    const name = draft.name?.trim();
    await askWatching('saveBasket', { id: basket.id, ...(name && { name }), ...(target !== undefined && { target }) });
    setDraft({});
    showToast(t(target && meetsBasketTarget(plan, target) ? 'ruleAlreadyMet' : 'detailsSaved'));
  });
  const submit = (): void => {
    const typed = draft.target?.trim();
    const target = typed ? parseTarget(typed, amount.currency) : typed === '' ? null : undefined;
    if (typeof target === 'string') setDraft({ ...draft, problem: target });
    else save(target);
  };
  return (
    <Panel title={t('basketSettings')}>
      <form class="stack" onSubmit={submitting(submit)}>
        <Field label={t('targetAlertMeUnder')} hint={t('basketTargetHint')} error={draft.problem}>
          <AmountInput
            currency={amount.currency}
            disabled={plan.split.parcels.length === 0 && !basket.target}
            value={draft.target ?? asTyped(basket.target)}
            aria-invalid={draft.problem !== undefined}
            onInput={(event) => setDraft({ ...draft, target: event.currentTarget.value })}
          />
        </Field>
        <div class="row wrap">
          <QuickTargets price={amount} onChoose={save} />
          {meetsBasketTarget(plan, basket.target) && (
            <Badge tone="good" icon="check">
              {t('watchlistReached')}
            </Badge>
          )}
        </div>
        {basket.target && !isWhole(plan) && <Notice tone="warn">{t('basketTargetWaits')}</Notice>}
        <Field label={t('detailsName')}>
          <input
            dir="auto"
            required
            autocomplete="off"
            maxLength={LONGEST_BASKET_NAME}
            value={draft.name ?? basket.name}
            onInput={(event) => setDraft({ ...draft, name: event.currentTarget.value })}
          />
        </Field>
        <div>
          <Button type="submit" busy={isSaving}>
            {t('basketSave')}
          </Button>
        </div>
      </form>
    </Panel>
  );
}
