import type { JSX } from 'preact';
import { Field } from '@/components/shared/Field';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { settings } from '@/lib/storage/settings';
import { describeInterval, IntervalOptions, OWN_INTERVALS } from './IntervalOptions';

/** A watch's own interval in hours. Null follows the overall setting. */
export function IntervalField({
  current,
  onChoose,
}: {
  current: number | null;
  onChoose(hours: number | null): void;
}): JSX.Element {
  const { value: overall } = useLive(settings.get, []);
  return (
    <Field label={t('settingsInterval')}>
      <select value={current ?? ''} onChange={(event) => onChoose(Number(event.currentTarget.value) || null)}>
        <option value="">{overall && t('productUsualInterval', describeInterval(overall.intervalHours))}</option>
        <IntervalOptions usual={OWN_INTERVALS} current={current} />
      </select>
    </Field>
  );
}
