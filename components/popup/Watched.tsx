import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { BoughtNotice } from '@/components/shared/comparison/BoughtNotice';
import { useTerms } from '@/components/shared/comparison/use-terms';
import { focusOnMount } from '@/components/shared/focus';
import { Icon } from '@/components/shared/Icon';
import { LoadError } from '@/components/shared/LoadError';
import { Notice } from '@/components/shared/Notice';
import { Rush } from '@/components/shared/Rush';
import { watchHref } from '@/components/shared/route';
import { stopWatching } from '@/components/shared/stop-watching';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { describeCaveat } from '@/lib/alerts/caveats';
import { t } from '@/lib/browser/strings';
import { purchaseOf } from '@/lib/comparison/product';
import type { Caveat } from '@/lib/core/caveat';
import { formatMoney } from '@/lib/core/money/format';
import { type Money, sameMoney } from '@/lib/core/money/money';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';
import { productWith } from '@/lib/storage/groups';
import { CheckStatus } from './CheckStatus';
import { DashboardLink } from './DashboardLink';
import { History } from './History';
import { Organise } from './Organise';
import { StockOnly } from './StockOnly';
import { TargetForm } from './TargetForm';

/** The price that a check has found since the page loaded, where the page shows another. */
function newerPrice({ summary: { latest } }: Watch, { price, sure, loadedAt }: Reading): Money | null {
  if (!sure || !latest?.sure || !loadedAt || latest.firstAt <= loadedAt) return null;
  return sameMoney(latest.price, price?.value ?? null) ? null : latest.price;
}

/** Why the price on show is not the watch's, although it is clear. */
function caveatAbout({ lastCheck, summary: { latest } }: Watch, { price }: Reading): Caveat | undefined {
  return price && sameMoney(price.value, latest?.price ?? null) ? lastCheck?.caveat : undefined;
}

/** All that the popup says of an offer that is watched. */
export function Watched({ watch, reading }: { watch: Watch; reading: Reading }): JSX.Element {
  const [stop] = useAction(() => stopWatching([watch], t('popupStopped')));
  const { value: product, error } = useLive(() => productWith(watch.id), [watch.id]);
  const { value: terms } = useTerms();
  const newer = newerPrice(watch, reading);
  const caveat = caveatAbout(watch, reading);
  const purchase = product && purchaseOf(product);
  return (
    <section class="watched stack" aria-labelledby="watched-title">
      <div class="watched-header row">
        <h2 id="watched-title" class="row grow" ref={focusOnMount} tabIndex={-1}>
          <Icon name="check" />
          {t(purchase ? 'bought' : 'popupWatching')}
        </h2>
        <DashboardLink hash={watchHref(watch.id)} small>
          {t('popupHistoryAndAlerts')}
        </DashboardLink>
        <Button small variant="quiet" onClick={stop}>
          {t('popupStop')}
        </Button>
      </div>
      {newer && <Notice>{t('popupNewerPrice', formatMoney(newer))}</Notice>}
      {purchase ? <BoughtNotice watchId={watch.id} purchase={purchase} /> : <CheckStatus watch={watch} />}
      {caveat && <Notice tone="warn">{t('popupCaveat', describeCaveat(caveat), t('pickerWrongPrice'))}</Notice>}
      <Rush watch={watch} />
      {error !== undefined && <LoadError error={error} />}
      {product && terms && (
        <>
          <History watch={watch} product={product} />
          {!purchase && <TargetForm watch={watch} product={product} terms={terms} />}
          {!purchase && <StockOnly watch={watch} product={product} />}
          <Organise watch={watch} product={product} />
        </>
      )}
    </section>
  );
}
