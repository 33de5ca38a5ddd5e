import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import type { Purchase } from '@/lib/core/product-state';
import { askWatching } from '@/lib/tracking/client';
import { Button } from '../Button';
import { Notice } from '../Notice';
import { useAction } from '../use-action';
import { describePurchase } from './wording';

export function BoughtNotice({ watchId, purchase }: { watchId: string; purchase: Purchase }): JSX.Element {
  const [watchAgain] = useAction(() => askWatching('setBought', { id: watchId, paid: null }));
  const action = (
    <Button small onClick={watchAgain}>
      {t('boughtWatchAgain')}
    </Button>
  );
  return (
    <Notice tone="good" actions={action}>
      {describePurchase(purchase)}
    </Notice>
  );
}
