import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { formatAgo } from '@/components/shared/format';
import { Notice } from '@/components/shared/Notice';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { describeHealth } from '@/components/shared/wording/health';
import { requestSites } from '@/lib/browser/sites';
import { t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import { settings } from '@/lib/storage/settings';
import { askWatching } from '@/lib/tracking/client';
import { healthOf } from '@/lib/tracking/health';

/** Whether the watch is being checked in the background and, if not, what to do about it. */
export function CheckStatus({ watch }: { watch: Watch }): JSX.Element | null {
  const isAllPaused = useLive(async () => (await settings.get()).paused, []).value;
  const [allow] = useAction(() => requestSites([watch.url]));
  const [check] = useAction(async () => {
    const { putOff } = await askWatching('checkNow', { ids: [watch.id] });
    if (putOff > 0) showToast(t('popupPutOff'));
  });
  const [resume] = useAction(() => askWatching('editWatches', [{ id: watch.id, paused: false }]));

  const health = healthOf(watch, Date.now());
  const { label, detail, tone } = describeHealth(health);
  switch (health.state) {
    case 'not-allowed': {
      const button = (
        <Button small variant="primary" onClick={allow}>
          {t('popupAllow')}
        </Button>
      );
      return (
        <Notice tone="warn" icon="lock" actions={button}>
          {t('popupNotAllowed', watch.shop)}
        </Notice>
      );
    }
    case 'which-option':
      return null;
    case 'private':
    case 'other-currency':
      return (
        <Notice tone={tone} title={label}>
          {detail}
        </Notice>
      );
    case 'visits-only':
      return <Notice title={t('popupVisitsOnly')}>{detail}</Notice>;
    case 'paused':
      return (
        <p class="check-status row">
          {label}
          <Button small variant="link" onClick={resume}>
            {t('popupResume')}
          </Button>
        </p>
      );
    default: {
      const isChecking = watch.requestedAt !== null;
      const state = isAllPaused ? t('popupAllPaused') : label;
      return (
        <p class={`check-status row tone-${tone}`}>
          <span title={detail}>
            {watch.lastCheck ? t('popupChecked', state, formatAgo(watch.lastCheck.at)) : state}
          </span>
          <Button small variant="link" busy={isChecking} onClick={check}>
            {t(isChecking ? 'popupChecking' : 'popupCheckNow')}
          </Button>
        </p>
      );
    }
  }
}
