import { Fragment, type JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { Field } from '@/components/shared/Field';
import { formatDate } from '@/components/shared/format';
import { submitting } from '@/components/shared/submitting';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import { listWatches } from '@/lib/storage/watches';
import { Panel } from '../Panel';
import { parseTags } from '../tags';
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

// The fields are uncontrolled, so that a check which lands meanwhile does not undo the typing.
export function DetailsPanel({ watch }: { watch: Watch }): JSX.Element {
  const savedTags = watch.tags.join(', ');
  const [save, isSaving] = useAction(async (field: (name: string) => string) => {
    const knownTags = (await listWatches()).flatMap((other) => (other.id === watch.id ? [] : other.tags));
    // An imported tag may hold a comma, at which parsing would split it.
    const tags = field('tags') === savedTags ? watch.tags : parseTags(field('tags'), knownTags);
    await edit([watch], { name: field('name'), notes: field('notes'), tags });
    showToast(t('detailsSaved'));
  });

  return (
    <Panel title={t('detailsTitle')}>
      <form class="stack" onSubmit={submitting(save)}>
        <Field label={t('detailsName')}>
          <input
            name="name"
            dir="auto"
            autocomplete="off"
            defaultValue={watch.name}
            placeholder={watch.pageName ?? ''}
          />
        </Field>
        <Field label={t('detailsTags')}>
          <input name="tags" autocomplete="off" defaultValue={savedTags} placeholder={t('tagsHint')} />
        </Field>
        <Field label={t('detailsNotes')}>
          <textarea name="notes" dir="auto" rows={3} defaultValue={watch.notes} />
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
