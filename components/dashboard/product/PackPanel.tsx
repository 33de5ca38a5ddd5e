import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { Field } from '@/components/shared/Field';
import { submitting } from '@/components/shared/submitting';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import { typedPack } from '@/lib/comparison/packs/parse';
import { packOf } from '@/lib/comparison/packs/units';
import { unitName } from '@/lib/comparison/wording';
import type { Pack, PackSizes } from '@/lib/core/pack';
import type { Watch } from '@/lib/core/watch';
import { askWatching } from '@/lib/tracking/client';
import { Panel } from '../Panel';

const describePack = ({ label, amount, unit }: Pack): string => label ?? `${amount.toLocaleString()} ${unitName(unit)}`;

export function PackPanel({ watch }: { watch: Watch }): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  const { read, typed } = watch.pack;
  const own = typed && typed !== 'none' ? describePack(typed) : '';
  const [save, isSaving] = useAction(async (size: PackSizes['typed']) => {
    await askWatching('setPack', { id: watch.id, typed: size });
    setProblem(null);
    showToast(t('detailsSaved'));
  });
  const submit = (text: string): void => {
    const pack = text ? typedPack(text) : null;
    if (text && !pack) setProblem(t('packInvalid'));
    else save(pack);
  };
  return (
    <Panel title={t('packTitle')}>
      <form class="stack" onSubmit={submitting((field) => submit(field('size')))}>
        <Field label={t('packSize')} hint={read ? t('packRead', describePack(read)) : t('packHint')} error={problem}>
          <input
            key={own}
            name="size"
            autocomplete="off"
            defaultValue={own}
            placeholder={read && !typed ? describePack(read) : ''}
            aria-invalid={problem !== null}
          />
        </Field>
        <div class="row wrap">
          <Button type="submit" busy={isSaving}>
            {t('packSave')}
          </Button>
          {packOf(watch) && (
            <Button variant="quiet" onClick={() => save('none')}>
              {t('packNone')}
            </Button>
          )}
        </div>
      </form>
    </Panel>
  );
}
