import type { JSX } from 'preact';
import { Field } from '@/components/shared/Field';
import { formatAgo } from '@/components/shared/format';
import { Rush } from '@/components/shared/Rush';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { describeOutcome } from '@/components/shared/wording/outcome';
import { t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import { settings } from '@/lib/storage/settings';
import { describeInterval, IntervalOptions, OWN_INTERVALS } from '../IntervalOptions';
import { Panel } from '../Panel';
import { edit } from '../watch-actions';

export function SchedulePanel({ watch }: { watch: Watch }): JSX.Element {
  const { value: overall } = useLive(settings.get, []);
  const [choose] = useAction(async (hours: string) => {
    await edit([watch], { intervalHours: hours ? Number(hours) : null });
    showToast(t('detailsSaved'));
  });
  const { lastCheck } = watch;

  return (
    <Panel
      title={t('settingsChecks')}
      intro={
        lastCheck ? t('productLastCheck', formatAgo(lastCheck.at), describeOutcome(lastCheck.outcome).label) : undefined
      }
    >
      <Field label={t('settingsInterval')}>
        <select value={watch.intervalHours ?? ''} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">{overall && t('productUsualInterval', describeInterval(overall.intervalHours))}</option>
          <IntervalOptions usual={OWN_INTERVALS} current={watch.intervalHours} />
        </select>
      </Field>
      <Rush watch={watch} />
    </Panel>
  );
}
