import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Field } from '@/components/shared/Field';
import { formatDate } from '@/components/shared/format';
import { submitting } from '@/components/shared/submitting';
import { showToast } from '@/components/shared/Toast';
import { parseTagsOf } from '@/components/shared/tags';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import { Panel } from '../Panel';
import { edit } from '../watch-actions';

function Facts({ watch }: { watch: Watch }): JSX.Element {
  const facts = [
    [t('uiBrand'), watch.brand],
    [t('uiGtin'), watch.gtin],
    [t('uiMpn'), watch.mpn],
    [t('uiSku'), watch.sku],
    ...Object.entries(watch.custom),
    [t('detailsSince'), formatDate(watch.createdAt)],
  ].filter(([, value]) => value);
  return (
    <dl class="facts small product-facts">
      {facts.map(([label, value], index) => (
        <Fragment key={index}>
          <dt>{label}</dt>
          <dd dir="auto">{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

type Draft = Partial<Record<'name' | 'tags' | 'notes', string>>;

// Only what was typed in is saved. The other fields follow the store, where another window may change them.
export function DetailsPanel({ watch }: { watch: Watch }): JSX.Element {
  const [draft, setDraft] = useState<Draft>({});
  const [save, isSaving] = useAction(async () => {
    const { tags, ...texts } = draft;
    await edit([watch], { ...texts, ...(tags !== undefined && { tags: await parseTagsOf(watch, tags) }) });
    setDraft({});
    showToast(t('detailsSaved'));
  });
  const bound = (name: keyof Draft, saved: string) => ({
    name,
    value: draft[name] ?? saved,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      setDraft((typed) => ({ ...typed, [name]: currentTarget.value })),
  });

  return (
    <Panel title={t('detailsTitle')}>
      <form class="stack" onSubmit={submitting(save)}>
        <Field label={t('detailsName')}>
          <input {...bound('name', watch.name)} dir="auto" autocomplete="off" placeholder={watch.pageName ?? ''} />
        </Field>
        <Field label={t('detailsTags')}>
          <input {...bound('tags', watch.tags.join(', '))} autocomplete="off" placeholder={t('tagsHint')} />
        </Field>
        <Field label={t('detailsNotes')}>
          <textarea {...bound('notes', watch.notes)} dir="auto" rows={3} />
        </Field>
        <div>
          <Button type="submit" busy={isSaving}>
            {t('detailsSave')}
          </Button>
        </div>
      </form>
      <Facts watch={watch} />
    </Panel>
  );
}
