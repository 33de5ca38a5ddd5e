import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { submitting } from '@/components/shared/submitting';
import { parseTarget } from '@/components/shared/target';
import { useAction } from '@/components/shared/use-action';
import { describeRule } from '@/components/shared/wording/rule';
import { t } from '@/lib/browser/strings';
import type { AlertRule } from '@/lib/core/alert-rule';
import { formatMoney } from '@/lib/core/money/format';
import type { Watch } from '@/lib/core/watch';
import { askWatching } from '@/lib/tracking/client';

interface Reply {
  text: string;
  tone: 'good' | 'bad';
}

/** "Tell me below ___". An empty field goes back to the default alerts. */
export function TargetForm({ watch }: { watch: Watch }): JSX.Element {
  const saved = watch.rule.kind === 'target' ? formatMoney(watch.rule.target) : '';
  const [typed, setTyped] = useState<string | null>(null);
  const [reply, setReply] = useState<Reply | null>(null);
  const price = watch.summary.lastSure?.price;

  const [submit, busy] = useAction(async () => {
    const text = (typed ?? saved).trim();
    const target = text ? parseTarget(text, price?.currency ?? null) : null;
    if (typeof target === 'string') return setReply({ text: target, tone: 'bad' });
    // An empty field must not undo another kind of rule that was set on the dashboard.
    if (!target && !saved) return setReply({ text: t('uiTargetInvalid'), tone: 'bad' });
    const rule: AlertRule = target ? { kind: 'target', target } : { kind: 'default' };
    const { alreadyMet } = await askWatching('setRule', { ids: [watch.id], rule });
    setTyped(null);
    setReply(alreadyMet && price ? { text: t('popupTargetMet', formatMoney(price)), tone: 'good' } : null);
  });

  return (
    <form class="target" onSubmit={submitting(submit)}>
      <div class="row">
        <label for="target">{t('popupTellMeBelow')}</label>
        <input
          id="target"
          class="grow"
          inputMode="decimal"
          autocomplete="off"
          placeholder={price?.currency ?? ''}
          value={typed ?? saved}
          aria-invalid={reply?.tone === 'bad'}
          aria-describedby="target-reply"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit" variant={typed === null ? 'secondary' : 'primary'} busy={busy}>
          {t('popupSetTarget')}
        </Button>
      </div>
      <p id="target-reply" class={`target-reply tone-${reply?.tone ?? 'neutral'}`} role="status">
        {reply?.text ?? t('popupRule', describeRule(watch.rule))}
      </p>
    </form>
  );
}
