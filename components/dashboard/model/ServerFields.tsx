import type { JSX } from 'preact';
import { Field } from '@/components/shared/Field';
import { t } from '@/lib/browser/strings';
import type { Endpoint } from '@/lib/core/model';
import type { Setup } from './use-setup';

export function ServerFields({ draft, setup }: { draft: Endpoint; setup: Setup }): JSX.Element {
  const { edit, outcome, models } = setup;
  const fault = outcome?.kind === 'fault' ? outcome.fault : null;
  const faultyField = fault === 'exposed' ? 'baseUrl' : fault;

  const field = (name: keyof Endpoint, type = 'text'): JSX.Element => (
    <Field
      label={t(`modelField_${name}`)}
      hint={t(`modelHint_${name}`)}
      error={fault && faultyField === name ? t(`modelFault_${fault}`) : null}
    >
      <input
        name={name}
        type={type as 'text'}
        autocomplete="off"
        spellcheck={false}
        value={draft[name]}
        aria-invalid={faultyField === name}
        onInput={({ currentTarget }) => edit({ [name]: currentTarget.value })}
      />
    </Field>
  );

  return (
    <div class="model-columns">
      {field('baseUrl')}
      {field('key', 'password')}
      {field('name')}
      {models.length > 0 && (
        <Field label={t('modelListed')}>
          <select
            value={models.includes(draft.name) ? draft.name : ''}
            onChange={({ currentTarget }) => edit({ name: currentTarget.value })}
          >
            <option value="">{t('modelChoose')}</option>
            {models.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
      )}
    </div>
  );
}
