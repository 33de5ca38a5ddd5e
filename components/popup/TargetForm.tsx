import './comparing.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { AmountInput, asTyped } from '@/components/shared/comparison/AmountInput';
import { BasisSelect } from '@/components/shared/comparison/BasisSelect';
import { QuickTargets } from '@/components/shared/comparison/QuickTargets';
import { targetChoices } from '@/components/shared/comparison/target-choices';
import { describeProductAlert } from '@/components/shared/comparison/wording';
import { formatDate } from '@/components/shared/format';
import { submitting } from '@/components/shared/submitting';
import { parseTarget } from '@/components/shared/target';
import { useAction } from '@/components/shared/use-action';
import { describeRule } from '@/components/shared/wording/rule';
import { t } from '@/lib/browser/strings';
import { alertOf, hasOwnRule, snoozeEnd } from '@/lib/comparison/product';
import { formatOnBasis } from '@/lib/comparison/wording';
import type { AlertRule } from '@/lib/core/alert-rule';
import type { Product } from '@/lib/core/groups';
import type { Money } from '@/lib/core/money/money';
import type { Basis } from '@/lib/core/product-state';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import { askWatching } from '@/lib/tracking/client';

interface Reply {
  text: string;
  tone: 'good' | 'bad';
}

function describeAlerts(watch: Watch, product: Product): string {
  const end = snoozeEnd(product, Date.now());
  if (end) return t('snoozedUntil', formatDate(end));
  const rule = describeProductAlert(alertOf(product), watch.period);
  if (product.length === 1) return t('popupRule', rule);
  const shared = t('popupRuleAtShops', rule, product.length);
  return hasOwnRule(watch) ? `${shared} ${t('popupOwnRule', describeRule(watch.rule))}` : shared;
}

/** "Alert me under ___", for the product's best price. An empty field goes back to the default alerts. */
export function TargetForm({ watch, product, terms }: { watch: Watch; product: Product; terms: Terms }): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const [basis, setBasis] = useState<Basis>();
  const [reply, setReply] = useState<Reply | null>(null);
  const alert = alertOf(product);
  const choices = targetChoices(product, terms, Date.now());
  const choice = choices.find((each) => each.basis === basis) ?? choices[0];
  const saved = alert.rule.kind === 'target' && alert.basis === choice.basis ? asTyped(alert.rule.target) : '';

  const [save, busy] = useAction(async (target: Money | null) => {
    const rule: AlertRule = target ? { kind: 'target', target } : { kind: 'default' };
    const { alreadyMet } = await askWatching('setProductRule', { ids: [watch.id], rule, basis: choice.basis });
    const today = choice.price && formatOnBasis({ amount: choice.price, rateAt: null }, choice.basis);
    setTyped(null);
    setReply(alreadyMet && today ? { text: t('popupTargetMet', today), tone: 'good' } : null);
  });
  const submit = (text: string): void => {
    // An empty field must not undo another kind of rule that was set on the dashboard.
    const target = text || !saved ? parseTarget(text, choice.currency, choice.basis) : null;
    if (typeof target === 'string') setReply({ text: target, tone: 'bad' });
    else save(target);
  };

  return (
    <form class="target" onSubmit={submitting((field) => submit(field('target')))}>
      <div class="row">
        <label for="target">{t('targetAlertMeUnder')}</label>
        <AmountInput
          id="target"
          name="target"
          currency={choice.currency}
          value={typed ?? saved}
          aria-invalid={reply?.tone === 'bad'}
          aria-describedby="target-reply"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit" variant={typed === null ? 'secondary' : 'primary'} busy={busy}>
          {t('popupSetTarget')}
        </Button>
      </div>
      <div class="row target-shortcuts">
        <QuickTargets price={choice.price} onChoose={save} />
        <BasisSelect choices={choices} chosen={choice} onChoose={(next) => setBasis(next.basis)} />
      </div>
      <p id="target-reply" class={`target-reply tone-${reply?.tone ?? 'neutral'}`} role="status">
        {reply?.text ?? describeAlerts(watch, product)}
      </p>
    </form>
  );
}
