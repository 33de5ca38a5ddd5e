import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { AmountInput, asTyped } from '@/components/shared/comparison/AmountInput';
import { Field } from '@/components/shared/Field';
import { parseSum } from '@/components/shared/target';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import { shippingOf } from '@/lib/comparison/shipping';
import type { Terms } from '@/lib/core/terms';
import { askWatching } from '@/lib/tracking/client';
import { FormDialog } from '../FormDialog';

interface ShopProps {
  shop: string;
  currency: string | null;
  terms: Terms;
}

function ShippingDialog({ shop, currency, terms, onClose }: ShopProps & { onClose(): void }): JSX.Element {
  const [problems, setProblems] = useState<(string | null)[]>([]);
  const known = shippingOf(shop, currency, terms);
  const [save, isSaving] = useAction(async (...typed: string[]) => {
    const [fee = null, freeFrom = null] = typed.map((text) => (text ? parseSum(text, currency) : null));
    if (typeof fee === 'string' || typeof freeFrom === 'string') {
      return setProblems([fee, freeFrom].map((sum) => (typeof sum === 'string' ? sum : null)));
    }
    await askWatching('setShipping', { shop, shipping: fee || freeFrom ? { fee, freeFrom } : null });
    onClose();
  });
  return (
    <FormDialog
      title={t('shippingAt', shop)}
      submitLabel={t('shippingSave')}
      busy={isSaving}
      onSubmit={(field) => save(field('fee'), field('freeFrom'))}
      onClose={onClose}
    >
      <Field label={t('shippingFee')} hint={t('shippingFeeHint')} error={problems[0]}>
        <AmountInput name="fee" currency={currency} defaultValue={asTyped(known.fee)} aria-invalid={!!problems[0]} />
      </Field>
      <Field label={t('shippingFreeFrom')} hint={t('shippingFreeFromHint')} error={problems[1]}>
        <AmountInput
          name="freeFrom"
          currency={currency}
          defaultValue={asTyped(known.freeFrom)}
          aria-invalid={!!problems[1]}
        />
      </Field>
    </FormDialog>
  );
}

/** Sets a shop's shipping from wherever it is shown. */
export function ShippingButton({ children, ...props }: ShopProps & { children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small variant="link" title={t('shippingAt', props.shop)} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && <ShippingDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
