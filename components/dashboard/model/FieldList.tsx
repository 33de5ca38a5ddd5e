import type { JSX } from 'preact';
import { IconButton } from '@/components/shared/Button';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import { askLearning } from '@/lib/learning/client';
import type { OwnField } from '@/lib/storage/own-fields';

export function FieldList({ fields }: { fields: OwnField[] }): JSX.Element | null {
  const [remove] = useAction(async (field: OwnField) => {
    const templates = await askLearning('removeOwnField', field.name);
    showToast(t('fieldsRemoved', field.name), async () => {
      await askLearning('addOwnField', field);
      await askLearning('restoreTemplates', templates);
    });
  });
  if (fields.length === 0) return null;
  return (
    <ul class="plain-list model-list">
      {fields.map((field) => (
        <li key={field.name} class="row">
          <div class="grow">
            <strong>{field.name}</strong>
            <p class="muted small">{field.description}</p>
          </div>
          <IconButton icon="trash" label={t('fieldsRemove', field.name)} onClick={() => remove(field)} />
        </li>
      ))}
    </ul>
  );
}
