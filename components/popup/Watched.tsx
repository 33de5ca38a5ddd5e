import type { JSX } from 'preact';
import { watchHref } from '@/components/dashboard/route';
import { Button } from '@/components/ui/Button';
import { focusOnMount } from '@/components/ui/focus';
import { Icon } from '@/components/ui/Icon';
import { Notice } from '@/components/ui/Notice';
import { stopWatching } from '@/components/ui/stop-watching';
import { useAction } from '@/components/ui/use-action';
import type { Reading } from '@/lib/domain/reading';
import type { Watch } from '@/lib/domain/watch';
import { formatMoney } from '@/lib/money/format';
import { type Money, sameMoney } from '@/lib/money/money';
import { t } from '@/lib/platform/strings';
import { CheckStatus } from './CheckStatus';
import { DashboardLink } from './DashboardLink';
import { History } from './History';
import { TargetForm } from './TargetForm';

/** The price that a check has found since the page loaded, where the page shows another. */
function newerPrice({ summary: { latest } }: Watch, { price, sure, loadedAt }: Reading): Money | null {
  if (!sure || !latest?.sure || !loadedAt || latest.firstAt <= loadedAt) return null;
  return sameMoney(latest.price, price?.value ?? null) ? null : latest.price;
}

/** All that the popup says of an offer that is watched. */
export function Watched({ watch, reading }: { watch: Watch; reading: Reading }): JSX.Element {
  const [stop] = useAction(() => stopWatching([watch], t('popupStopped')));
  const newer = newerPrice(watch, reading);
  return (
    <section class="watched stack" aria-labelledby="watched-title">
      <div class="watched-header row">
        <h2 id="watched-title" class="row grow" ref={focusOnMount} tabIndex={-1}>
          <Icon name="check" />
          {t('popupWatching')}
        </h2>
        <DashboardLink hash={watchHref(watch.id)} small>
          {t('popupHistoryAndAlerts')}
        </DashboardLink>
        <Button small variant="quiet" onClick={stop}>
          {t('popupStop')}
        </Button>
      </div>
      {newer && <Notice>{t('popupNewerPrice', formatMoney(newer))}</Notice>}
      <CheckStatus watch={watch} />
      <History watch={watch} />
      <TargetForm watch={watch} />
    </section>
  );
}
