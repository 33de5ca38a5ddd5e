import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AmountInput, asTyped } from '@/components/shared/comparison/AmountInput';
import { Field } from '@/components/shared/Field';
import { showToast } from '@/components/shared/Toast';
import { parseSum } from '@/components/shared/target';
import { useAction } from '@/components/shared/use-action';
import { describeOffer } from '@/components/shared/wording/offer';
import { t } from '@/lib/browser/strings';
import { priceOf } from '@/lib/comparison/prices';
import { askWatching } from '@/lib/tracking/client';
import { FormDialog } from '../FormDialog';
import type { Shown } from './shown';

export function BoughtDialog({
  watch,
  product,
  onClose,
}: Pick<Shown, 'watch' | 'product'> & { onClose(): void }): JSX.Element {
  const [offer, setOffer] = useState(watch);
  const [problem, setProblem] = useState<string | null>(null);
  const price = priceOf(offer);
  const [save, isSaving] = useAction(async (typed: string) => {
    const paid = parseSum(typed, price?.currency ?? null);
    if (typeof paid === 'string') return setProblem(paid);
    await askWatching('setBought', { id: offer.id, paid });
    onClose();
    showToast(t('boughtDone'), () => askWatching('setBought', { id: offer.id, paid: null }));
  });
  return (
    <FormDialog
      title={t('boughtTitle')}
      submitLabel={t('boughtConfirm')}
      busy={isSaving}
      onSubmit={(field) => save(field('paid'))}
      onClose={onClose}
    >
      <p class="muted">{t('boughtIntro')}</p>
      {product.length > 1 && (
        <Field label={t('watchlistShop')}>
          <select value={offer.id} onChange={(event) => setOffer(product[event.currentTarget.selectedIndex] ?? offer)}>
            {product.map((each) => (
              <option key={each.id} value={each.id}>
                {describeOffer(each)}
              </option>
            ))}
          </select>
        </Field>
      )}
      <Field label={t('boughtPaid')} error={problem}>
        <AmountInput
          key={offer.id}
          name="paid"
          currency={price?.currency ?? null}
          defaultValue={asTyped(price)}
          aria-invalid={problem !== null}
        />
      </Field>
    </FormDialog>
  );
}
