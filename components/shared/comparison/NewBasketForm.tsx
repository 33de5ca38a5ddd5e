import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import { LONGEST_BASKET_NAME } from '@/lib/core/basket';
import { listBaskets } from '@/lib/storage/comparison';
import { askWatching } from '@/lib/tracking/client';
import { Button, type ButtonProps } from '../Button';
import { submitting } from '../submitting';
import { useAction } from '../use-action';

/** Hands over the id of the basket with the typed name, which is made if there is none. */
export function NewBasketForm({ onBasket, ...button }: ButtonProps & { onBasket(id: string): unknown }): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const [create, isBusy] = useAction(async (name: string) => {
    if (!name) return;
    const known = (await listBaskets()).find((basket) => basket.name.toLowerCase() === name.toLowerCase());
    const id = known?.id ?? crypto.randomUUID();
    if (!known) await askWatching('saveBasket', { id, name });
    form.current?.reset();
    await onBasket(id);
  });
  return (
    <form ref={form} class="row" onSubmit={submitting((field) => create(field('basket')))}>
      <input
        name="basket"
        class="grow"
        dir="auto"
        required
        autocomplete="off"
        maxLength={LONGEST_BASKET_NAME}
        aria-label={t('basketNew')}
        placeholder={t('basketNew')}
      />
      <Button type="submit" busy={isBusy} {...button} />
    </form>
  );
}
