import type { JSX } from 'preact';
import { Amount } from '@/components/shared/Amount';
import { t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';

/** The last sure price, muted where the latest reading did not bear it out. A ticked row starts with its list's. */
export function CurrentPrice({ watch }: { watch: Watch }): JSX.Element {
  const { lastSure, latest } = watch.summary;
  if (watch.listed)
    return (
      <span class="muted" title={t('listPriceUnconfirmed')}>
        <Amount value={watch.listed.price} />
      </span>
    );
  if (!lastSure?.price) return <span class="muted no-price">{t('watchNoPrice')}</span>;
  return (
    <strong class={latest?.sure && latest.price ? undefined : 'muted'}>
      <Amount value={lastSure.price} isRange={lastSure.isRange} period={watch.period} />
    </strong>
  );
}
