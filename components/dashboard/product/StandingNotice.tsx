import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { BoughtNotice } from '@/components/shared/comparison/BoughtNotice';
import { formatDate } from '@/components/shared/format';
import { Notice } from '@/components/shared/Notice';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import { purchaseOf, snoozeEnd } from '@/lib/comparison/product';
import { snooze } from '../product-actions';
import { HealthNotice } from './HealthNotice';
import type { Shown } from './shown';

/** Why no alerts come, where none do: the product is bought or snoozed, or its checks fail. */
export function StandingNotice({ watch, product, now }: Shown): JSX.Element {
  const [purchase, until] = [purchaseOf(product), snoozeEnd(product, now)];
  const [end] = useAction(() => snooze([product], null));
  if (purchase) return <BoughtNotice watchId={watch.id} purchase={purchase} />;
  const action = (
    <Button small onClick={end}>
      {t('snoozeEnd')}
    </Button>
  );
  return (
    <>
      {until && (
        <Notice icon="moon" title={t('snoozedUntil', formatDate(until))} actions={action}>
          {t('snoozeDetail')}
        </Notice>
      )}
      <HealthNotice watch={watch} now={now} />
    </>
  );
}
