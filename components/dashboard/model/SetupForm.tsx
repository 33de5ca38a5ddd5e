import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { Field } from '@/components/shared/Field';
import { submitting } from '@/components/shared/submitting';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import type { Endpoint } from '@/lib/core/model';
import { PROVIDERS } from '@/lib/llm/providers';
import { secrets } from '@/lib/storage/settings';
import { useSetup } from './use-setup';

export function SetupForm({ saved }: { saved: Endpoint | null }): JSX.Element {
  const { draft, edit, fault, outcome, models, list, test, save } = useSetup(saved);
  const [turnOff] = useAction(async () => {
    await secrets.update({ model: null });
    edit({ key: '' });
    showToast(t('modelTurnedOff'));
  });

  const field = (name: keyof Endpoint, type = 'text'): JSX.Element => (
    <Field
      label={t(`modelField_${name}`)}
      hint={t(`modelHint_${name}`)}
      error={fault === name ? t(`modelFault_${name}`) : null}
    >
      <input
        name={name}
        type={type as 'text'}
        autocomplete="off"
        spellcheck={false}
        value={draft[name]}
        aria-invalid={fault === name}
        onInput={({ currentTarget }) => edit({ [name]: currentTarget.value })}
      />
    </Field>
  );

  return (
    <form class="stack" onSubmit={submitting(() => save[0]())}>
      <div class="row wrap">
        <span class="muted">{t('modelProviders')}</span>
        {PROVIDERS.map(({ name, baseUrl }) => (
          <Button key={name} small onClick={() => edit({ baseUrl, name: '' })}>
            {name}
          </Button>
        ))}
      </div>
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
      <div class="row wrap">
        <Button type="submit" variant="primary" busy={save[1]}>
          {t('modelSave')}
        </Button>
        <Button busy={list[1]} onClick={() => list[0]()}>
          {t('modelList')}
        </Button>
        <Button busy={test[1]} onClick={() => test[0]()}>
          {t('modelTest')}
        </Button>
        {saved && (
          <Button variant="quiet" onClick={() => turnOff()}>
            {t('modelTurnOff')}
          </Button>
        )}
      </div>
      {outcome}
    </form>
  );
}
