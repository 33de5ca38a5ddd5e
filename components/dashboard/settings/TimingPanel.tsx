import type { JSX } from 'preact';
import { Field } from '@/components/shared/Field';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import type { AlertTiming } from '@/lib/core/alert-timing';
import { askWatching } from '@/lib/tracking/client';
import { Panel } from '../Panel';
import { Switch } from './Switch';

const NIGHT = { from: '22:00', to: '07:00' };
const EVENING = { at: '18:00', butUrgent: true };

interface ClockProps {
  label: string;
  value: string;
  error?: string | null;
  onChange(clock: string): void;
}

function Clock({ label, value, error = null, onChange }: ClockProps): JSX.Element {
  return (
    <Field label={label} error={error}>
      <input
        type="time"
        defaultValue={value}
        onChange={({ currentTarget }) => currentTarget.value && onChange(currentTarget.value)}
        onBlur={({ currentTarget }) => {
          currentTarget.value ||= value;
        }}
      />
    </Field>
  );
}

export function TimingPanel({ quietHours, digest }: AlertTiming): JSX.Element {
  const [save] = useAction(async (change: Partial<AlertTiming>) => {
    await askWatching('saveSettings', change);
    showToast(t('detailsSaved'));
  });
  return (
    <Panel title={t('timingTitle')} intro={t('timingIntro')}>
      <Switch
        label={t('timingQuiet')}
        hint={t('timingQuietHint')}
        isOn={quietHours !== null}
        onChange={(isOn) => save({ quietHours: isOn ? NIGHT : null })}
      >
        {quietHours && (
          <div class="row wrap clocks">
            <Clock
              label={t('timingFrom')}
              value={quietHours.from}
              onChange={(from) => save({ quietHours: { ...quietHours, from } })}
            />
            <Clock
              label={t('timingTo')}
              value={quietHours.to}
              error={quietHours.from === quietHours.to ? t('timingSameTime') : null}
              onChange={(to) => save({ quietHours: { ...quietHours, to } })}
            />
          </div>
        )}
      </Switch>
      <Switch
        label={t('timingDigest')}
        hint={t('timingDigestHint')}
        isOn={digest !== null}
        onChange={(isOn) => save({ digest: isOn ? EVENING : null })}
      >
        {digest && (
          <>
            <div class="row clocks">
              <Clock label={t('timingAt')} value={digest.at} onChange={(at) => save({ digest: { ...digest, at } })} />
            </div>
            <Switch
              label={t('timingUrgent')}
              isOn={digest.butUrgent}
              onChange={(butUrgent) => save({ digest: { ...digest, butUrgent } })}
            />
          </>
        )}
      </Switch>
    </Panel>
  );
}
