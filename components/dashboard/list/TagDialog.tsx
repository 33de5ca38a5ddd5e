import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '@/components/shared/Field';
import { showToast } from '@/components/shared/Toast';
import { distinct, parseTags } from '@/components/shared/tags';
import { useAction } from '@/components/shared/use-action';
import { counted, t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import { FormDialog } from '../FormDialog';
import { edit } from '../watch-actions';

interface TagDialogProps {
  watches: Watch[];
  /** How many products the watches are of. */
  count: number;
  knownTags: string[];
  onClose(): void;
}

export function TagDialog({ watches, count, knownTags, onClose }: TagDialogProps): JSX.Element {
  // A tag whose box was not touched stays as each watch has it.
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());

  const [save, isSaving] = useAction(async (typed: string) => {
    const added = [...knownTags.filter((tag) => ticks.get(tag)), ...parseTags(typed, knownTags)];
    const before = new Map(watches.map(({ id, tags }) => [id, tags]));
    await edit(watches, ({ tags }) => ({
      tags: distinct([...tags.filter((tag) => ticks.get(tag) ?? true), ...added]),
    }));
    onClose();
    showToast(counted('tagsSaved', count), () => edit(watches, ({ id }) => ({ tags: before.get(id) })));
  });

  return (
    <FormDialog
      title={counted('tagsTitle', count)}
      submitLabel={t('tagsSave')}
      busy={isSaving}
      onSubmit={(field) => save(field('tags'))}
      onClose={onClose}
    >
      <Field label={t('tagsNew')}>
        <input name="tags" autocomplete="off" placeholder={t('tagsHint')} />
      </Field>
      <div class="tag-choices">
        {knownTags.map((tag) => {
          const holders = watches.filter((watch) => watch.tags.includes(tag)).length;
          return (
            <label key={tag} class="choice">
              <input
                type="checkbox"
                checked={ticks.get(tag) ?? holders === watches.length}
                indeterminate={!ticks.has(tag) && holders > 0 && holders < watches.length}
                onChange={(event) => setTicks(new Map(ticks).set(tag, event.currentTarget.checked))}
              />
              <span class="truncate">{tag}</span>
            </label>
          );
        })}
      </div>
    </FormDialog>
  );
}
