import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { BasketTicks } from '@/components/shared/comparison/BasketTicks';
import { type TargetChoice, targetChoices } from '@/components/shared/comparison/target-choices';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { counted, t } from '@/lib/browser/strings';
import type { Product } from '@/lib/core/groups';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import { Dialog } from '../Dialog';
import { FormDialog } from '../FormDialog';
import { IntervalField } from '../IntervalField';
import { RuleForm } from '../product/RuleForm';
import { byAlert, replaceRules } from '../product-actions';
import { edit } from '../watch-actions';

interface DialogProps {
  products: Product[];
  onClose(): void;
}

export function BasketDialog({ products, onClose }: DialogProps): JSX.Element {
  const ticks = useRef<HTMLDivElement>(null);
  const finish = (): void => {
    // A name that was typed and not yet added is meant too.
    ticks.current?.querySelector<HTMLFormElement>('form:valid')?.requestSubmit();
    onClose();
  };
  return (
    <Dialog title={counted('bulkBasketTitle', products.length)} onClose={onClose}>
      <p class="muted">{t('basketsEmptyDetail')}</p>
      <div ref={ticks}>
        <BasketTicks products={products} />
      </div>
      <div class="row dialog-actions">
        <Button variant="primary" onClick={finish}>
          {t('bulkDone')}
        </Button>
      </div>
    </Dialog>
  );
}

/** One target can serve several products only on a basis and in a currency that they all have. */
function sharedChoices(products: Product[], terms: Terms): TargetChoice[] {
  const [first = [], ...rest] = products.map((product) => targetChoices(product, terms, Date.now()));
  return first
    .filter(({ basis, currency }) =>
      rest.every((own) => own.some((choice) => choice.basis === basis && choice.currency === currency)),
    )
    .map((choice) => (rest.length > 0 ? { ...choice, price: null } : choice));
}

export function RuleDialog({ products, terms, onClose }: DialogProps & { terms: Terms }): JSX.Element {
  const [first, ...others] = byAlert(products);
  const choices = sharedChoices(products, terms);
  return (
    <Dialog title={counted('bulkRuleTitle', products.length)} onClose={onClose}>
      {others.length > 0 && <p class="muted">{t('bulkRuleReplaces')}</p>}
      {choices.length === 0 && <p class="muted">{t('bulkRuleNoTarget')}</p>}
      <RuleForm
        isInDialog
        saved={first && others.length === 0 ? first.alert : { rule: { kind: 'default' }, basis: 'price' }}
        choices={choices}
        onSave={(alert) => replaceRules(products, alert).then(onClose)}
      />
    </Dialog>
  );
}

export function IntervalDialog({ watches, onClose }: { watches: Watch[]; onClose(): void }): JSX.Element {
  const [hours, setHours] = useState(watches[0]?.intervalHours ?? null);
  const [save, isSaving] = useAction(async () => {
    const before = new Map(watches.map(({ id, intervalHours }) => [id, intervalHours]));
    await edit(watches, { intervalHours: hours });
    onClose();
    showToast(t('detailsSaved'), () => edit(watches, ({ id }) => ({ intervalHours: before.get(id) })));
  });
  return (
    <FormDialog
      title={t('settingsChecks')}
      submitLabel={t('compareSave')}
      busy={isSaving}
      onSubmit={() => save()}
      onClose={onClose}
    >
      <IntervalField current={hours} onChoose={setHours} />
    </FormDialog>
  );
}
