import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Field } from '@/components/shared/Field';
import { parsePageLimit } from '@/components/shared/list-watch/wording';
import { submitting } from '@/components/shared/submitting';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { LONGEST_TEXT, MAX_PAGES } from '@/lib/core/list-watch/limits';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { settings } from '@/lib/storage/settings';
import { askLists } from '@/lib/tracking/lists/client';
import { describeInterval, IntervalOptions, OWN_INTERVALS } from '../IntervalOptions';
import { Panel } from '../Panel';

export function ListChecksPanel({ watch }: { watch: ListWatch }): JSX.Element {
  const { value: overall } = useLive(settings.get, []);
  const [problems, setProblems] = useState<{ name?: string; pages?: string }>({});
  const [save, isSaving] = useAction(async (field: (name: string) => string) => {
    const [name, pageLimit] = [field('name'), parsePageLimit(field('pages'))];
    if (typeof pageLimit === 'string') return setProblems({ pages: pageLimit });
    if (!name) return setProblems({ name: t('listWatchNameMissing') });
    setProblems({});
    await askLists('editList', { id: watch.id, name, pageLimit });
    showToast(t('listWatchSaved'));
  });
  const [setInterval] = useAction(async (hours: string) => {
    await askLists('editList', { id: watch.id, intervalHours: hours ? Number(hours) : null });
    showToast(t('listWatchSaved'));
  });

  return (
    <Panel title={t('settingsChecks')}>
      <Field label={t('listWatchInterval')}>
        <select value={watch.intervalHours ?? ''} onChange={(event) => setInterval(event.currentTarget.value)}>
          <option value="">{overall && t('productUsualInterval', describeInterval(overall.intervalHours))}</option>
          <IntervalOptions usual={OWN_INTERVALS} current={watch.intervalHours} />
        </select>
      </Field>
      <form class="stack" onSubmit={submitting(save)}>
        <Field label={t('listWatchPages')} hint={t('listWatchPagesHint', MAX_PAGES)} error={problems.pages}>
          <input
            name="pages"
            inputMode="numeric"
            autocomplete="off"
            aria-invalid={!!problems.pages}
            defaultValue={String(watch.pageLimit)}
          />
        </Field>
        <Field label={t('listWatchName')} error={problems.name}>
          <input
            name="name"
            autocomplete="off"
            maxLength={LONGEST_TEXT}
            aria-invalid={!!problems.name}
            defaultValue={watch.name}
          />
        </Field>
        <div>
          <Button type="submit" busy={isSaving}>
            {t('listWatchSave')}
          </Button>
        </div>
      </form>
    </Panel>
  );
}
