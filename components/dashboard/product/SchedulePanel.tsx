import type { JSX } from 'preact';
import { formatAgo } from '@/components/shared/format';
import { Rush } from '@/components/shared/Rush';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { describeOutcome } from '@/components/shared/wording/outcome';
import { t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import { IntervalField } from '../IntervalField';
import { Panel } from '../Panel';
import { edit } from '../watch-actions';

export function SchedulePanel({ watch }: { watch: Watch }): JSX.Element {
  const [choose] = useAction(async (intervalHours: number | null) => {
    await edit([watch], { intervalHours });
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
      <IntervalField current={watch.intervalHours} onChoose={choose} />
      <Rush watch={watch} />
    </Panel>
  );
}
