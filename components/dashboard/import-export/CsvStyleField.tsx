import type { JSX } from 'preact';
import { Field } from '@/components/shared/Field';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { type MessageKey, t } from '@/lib/browser/strings';
import type { CsvStyle } from '@/lib/core/csv-style';
import { csvStyle } from '@/lib/import-export/save';
import { askWatching } from '@/lib/tracking/client';

const LABELS: Record<CsvStyle, MessageKey> = {
  commas: 'exportCsvCommas',
  semicolons: 'exportCsvSemicolons',
  swiss: 'exportCsvSwiss',
};

export function CsvStyleField(): JSX.Element {
  const { value: style } = useLive(csvStyle, []);
  const [choose] = useAction((chosen: string) => askWatching('saveSettings', { csvStyle: chosen as CsvStyle }));
  return (
    <Field label={t('exportCsvStyle')} hint={t('exportCsvStyleHint')}>
      <select value={style} disabled={!style} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {Object.entries(LABELS).map(([name, label]) => (
          <option key={name} value={name}>
            {t(label)}
          </option>
        ))}
      </select>
    </Field>
  );
}
