import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Notice } from '@/components/shared/Notice';
import { useAction } from '@/components/shared/use-action';
import { describeOffer } from '@/components/shared/wording/offer';
import { counted, t } from '@/lib/browser/strings';
import { leadOf } from '@/lib/comparison/product';
import { suggestSets } from '@/lib/comparison/suggestions';
import type { Product } from '@/lib/core/groups';
import { CurrentPrice } from '../CurrentPrice';
import { Dialog } from '../Dialog';
import { dismiss, link } from '../product-actions';

const keyOf = (set: Product[]): string => set.map(([{ id }]) => id).join();

function Review({ sets, onClose }: { sets: Product[][]; onClose(): void }): JSX.Element {
  const [unticked, setUnticked] = useState<string[]>([]);
  const ticked = sets.filter((set) => !unticked.includes(keyOf(set)));
  const [settle, isBusy] = useAction(async (action: typeof link) => {
    await action(ticked);
    if (unticked.length === 0) onClose();
    setUnticked([]);
  });
  const toggle = (key: string): void =>
    setUnticked(unticked.includes(key) ? unticked.filter((other) => other !== key) : [...unticked, key]);
  return (
    <Dialog title={t('suggestTitle')} onClose={onClose}>
      <p class="muted">{t('suggestIntro')}</p>
      <ul class="plain-list divided link-choices">
        {sets.map((set) => (
          <li key={keyOf(set)}>
            <label class="choice suggestion">
              <input type="checkbox" checked={ticked.includes(set)} onChange={() => toggle(keyOf(set))} />
              <span class="grow">
                {set.map(leadOf).map((watch) => (
                  <span key={watch.id} class="row">
                    <span class="grow" dir="auto">
                      {watch.name} <span class="muted small">{describeOffer(watch)}</span>
                    </span>
                    <CurrentPrice watch={watch} />
                  </span>
                ))}
              </span>
            </label>
          </li>
        ))}
      </ul>
      <div class="row wrap dialog-actions">
        <Button disabled={ticked.length === 0} onClick={() => settle(dismiss)}>
          {t('suggestDismiss')}
        </Button>
        <Button variant="primary" disabled={ticked.length === 0} busy={isBusy} onClick={() => settle(link)}>
          {t('suggestAccept', ticked.length)}
        </Button>
      </div>
    </Dialog>
  );
}

/** Offers to link products whose names are alike. */
export function Suggestions({ products }: { products: Product[] }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  // Every check changes the list, but only these change what is suggested.
  const names = products
    .map((product) => product.map((offer) => [offer.id, offer.pageName, offer.paused, offer.product.notSameAs.length]))
    .join();
  const sets = useMemo(() => suggestSets(products), [names]);
  if (sets.length === 0) return null;
  const review = (
    <Button small onClick={() => setOpen(true)}>
      {t('suggestReview')}
    </Button>
  );
  return (
    <>
      <Notice icon="link" actions={review}>
        {counted('suggestCount', sets.length)}
      </Notice>
      {isOpen && <Review sets={sets} onClose={() => setOpen(false)} />}
    </>
  );
}
