import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import { askLearning } from '@/lib/learning/client';
import { Button } from '../Button';
import { Field } from '../Field';
import { useAction } from '../use-action';

interface FieldFormProps {
  /** A button has just opened it, perhaps below the fold. */
  takesFocus?: boolean;
  onAdded?(): void;
}

function reveal(form: HTMLFormElement | null): void {
  form?.querySelector('input')?.focus();
  form?.scrollIntoView({ block: 'nearest' });
}

export function FieldForm({ takesFocus, onAdded }: FieldFormProps): JSX.Element {
  const [error, setError] = useState<string | null>(null);
  const [add, busy] = useAction(async (form: HTMLFormElement) => {
    const data = new FormData(form);
    const refusal = await askLearning('addOwnField', {
      name: String(data.get('fieldName')),
      description: String(data.get('description')),
    });
    setError(refusal && t(`fieldsRefusal_${refusal}`));
    if (refusal) return;
    form.reset();
    onAdded?.();
  });

  return (
    <form
      ref={takesFocus ? reveal : null}
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        add(event.currentTarget);
      }}
    >
      <div class="model-columns">
        <Field label={t('fieldsName')} error={error}>
          <input name="fieldName" maxLength={40} placeholder={t('fieldsNameExample')} aria-invalid={error !== null} />
        </Field>
        <Field label={t('fieldsDescription')}>
          <input name="description" maxLength={200} placeholder={t('fieldsDescriptionExample')} />
        </Field>
      </div>
      <div>
        <Button type="submit" icon="plus" busy={busy}>
          {t('fieldsAdd')}
        </Button>
      </div>
    </form>
  );
}
