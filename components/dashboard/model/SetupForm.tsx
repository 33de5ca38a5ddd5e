import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { submitting } from '@/components/shared/submitting';
import { useLoaded } from '@/components/shared/use-loaded';
import { type MessageKey, t } from '@/lib/browser/strings';
import type { ModelChoice, ModelProblem } from '@/lib/core/model';
import { BUILT_IN, isSameSetup } from '@/lib/core/model-identity';
import { builtInAvailability } from '@/lib/llm/built-in';
import { PROVIDERS } from '@/lib/llm/providers';
import { BuiltInModel } from './BuiltInModel';
import { ServerFields } from './ServerFields';
import { SetupOutcome } from './SetupOutcome';
import { type Setup, useSetup } from './use-setup';

interface SetupFormProps {
  saved: ModelChoice | null;
  problem: ModelProblem | null;
}

export function SetupForm({ saved, problem }: SetupFormProps): JSX.Element {
  const setup = useSetup(saved);
  const { draft, edit, save } = setup;
  const [downloads, setDownloads] = useState(0);
  const { value: availability } = useLoaded(builtInAvailability, [downloads]);
  const isUsable = draft !== null || availability === 'available';

  const action = (label: MessageKey, [run, busy]: Setup['test'], variant?: 'quiet'): JSX.Element => (
    <Button variant={variant} busy={busy} onClick={() => run()}>
      {t(label)}
    </Button>
  );

  return (
    <form class="stack" onSubmit={submitting(() => save[0]())}>
      <fieldset class="row wrap model-providers" aria-label={t('modelProviders')}>
        {availability && (availability !== 'unavailable' || !draft) && (
          <Button small aria-pressed={!draft} onClick={setup.chooseBuiltIn}>
            {t('modelBuiltIn')}
          </Button>
        )}
        {PROVIDERS.map(({ name, baseUrl }) => (
          <Button
            key={name}
            small
            aria-pressed={draft?.baseUrl === baseUrl}
            onClick={() => draft?.baseUrl !== baseUrl && edit({ baseUrl, name: '' })}
          >
            {name}
          </Button>
        ))}
      </fieldset>
      {draft && <ServerFields draft={draft} setup={setup} />}
      {!draft && availability && (
        <BuiltInModel availability={availability} onDownloaded={() => setDownloads(downloads + 1)} />
      )}
      <div class="row wrap">
        {isUsable && (
          <Button type="submit" variant="primary" busy={save[1]}>
            {t('modelSave')}
          </Button>
        )}
        {draft && action('modelList', setup.list)}
        {isUsable && action('modelTest', setup.test)}
        {saved && action('modelTurnOff', setup.turnOff, 'quiet')}
      </div>
      {draft && <p class="muted small">{t('modelDisclosure')}</p>}
      <SetupOutcome
        outcome={setup.outcome}
        saved={isSameSetup(draft ?? BUILT_IN, saved) ? saved : null}
        problem={problem}
      />
    </form>
  );
}
