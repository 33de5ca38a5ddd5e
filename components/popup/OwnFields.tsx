import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '@/components/shared/Button';
import { formatSource } from '@/components/shared/format';
import { FieldForm } from '@/components/shared/model/FieldForm';
import { ProblemNotice } from '@/components/shared/model/ProblemNotice';
import { SentPreview } from '@/components/shared/model/SentPreview';
import { showFailure } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import type { PageResult } from '@/lib/core/page-result';
import type { Reading } from '@/lib/core/reading';
import { askModel } from '@/lib/llm/client';
import type { Consulted } from '@/lib/llm/consult';
import { knowledgeFor } from '@/lib/storage/knowledge';
import { secrets, settings } from '@/lib/storage/settings';
import type { ShopTab } from './tab';
import { usePicker } from './use-picker';

interface OwnFieldsProps {
  tab: ShopTab;
  reading: Reading;
  onResult(result: PageResult): void;
}

function FieldValue({
  tab: { id: tabId },
  reading,
  onResult,
  name,
  hasModel,
}: OwnFieldsProps & { name: string; hasModel: boolean }): JSX.Element {
  const [answer, setAnswer] = useState<Consulted | null>(null);
  const [point] = usePicker(tabId, name);
  const [ask, isAsking] = useAction(async () => {
    const consulted = await askModel('consult', { tabId, field: name });
    setAnswer(consulted);
    if (consulted.result) onResult(consulted.result);
  });

  const found = reading.custom[name];
  if (found) {
    return (
      <dd class="row spread">
        <span>
          {found.value}
          <span class="model-source muted small">{formatSource(found.source)}</span>
        </span>
        <IconButton small icon="pointer" label={t('fieldsPointAt', name)} onClick={() => point()} />
      </dd>
    );
  }
  return (
    <dd class="row wrap">
      <Button small icon="pointer" aria-label={t('fieldsPointAt', name)} onClick={() => point()}>
        {t('fieldsPoint')}
      </Button>
      {hasModel && (
        <>
          <Button small icon="sparkle" busy={isAsking} onClick={() => ask()}>
            {t('modelAsk')}
          </Button>
          <SentPreview tabId={tabId} field={name} />
        </>
      )}
      {answer?.problem && <ProblemNotice problem={answer.problem} />}
      {answer && !answer.problem && (
        <span class="muted small" role="status">
          {t('fieldsNotFound')}
        </span>
      )}
    </dd>
  );
}

/** The user's own fields on this page, with the ways to fill those that are missing. */
export function OwnFields(props: OwnFieldsProps): JSX.Element | null {
  const { tab, onResult } = props;
  const [isAdding, setAdding] = useState(false);
  const { value } = useLive(() => Promise.all([settings.get(), secrets.get()]), []);
  if (!value) return null;
  const [{ customFields }, { model }] = value;

  // The page's product data may hold the new field already.
  function readAgain(): void {
    setAdding(false);
    knowledgeFor(tab.url)
      .then((knowledge) => tab.reader('read', knowledge))
      .then(onResult, showFailure);
  }

  return (
    <div class="stack">
      {customFields.length > 0 && (
        <dl class="facts">
          {customFields.map(({ name }) => [
            <dt key={`name ${name}`}>{name}</dt>,
            <FieldValue key={name} {...props} name={name} hasModel={model !== null} />,
          ])}
        </dl>
      )}
      <div class="row wrap spread">
        <Button variant="link" small aria-expanded={isAdding} onClick={() => setAdding(!isAdding)}>
          {t('fieldsAddYourOwn')}
        </Button>
        <SentPreview tabId={tab.id} />
      </div>
      {isAdding && <FieldForm takesFocus onAdded={readAgain} />}
    </div>
  );
}
