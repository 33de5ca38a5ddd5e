import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { client } from '@/lib/browser/requests';
import { t } from '@/lib/browser/strings';
import type { Guide } from '@/lib/extract/lists/api';
import type { Attempt } from '@/lib/llm/problem';
import type { ModelList, recordHandlers } from '@/lib/llm/records-handlers';
import { secrets } from '@/lib/storage/settings';
import { Button } from '../Button';
import { ProblemNotice } from '../model/ProblemNotice';
import { Notice } from '../Notice';
import { useAction } from '../use-action';
import { useLive } from '../use-live';

const askRecords = client<typeof recordHandlers>();

interface ModelHelpProps {
  tabId: number;
  shop: string;
  /** The first list is one that a model pointed out. */
  isGuided: boolean;
  onGuide(guide: Guide | null): void;
}

function Outcome({ guide, dropped, isKept }: ModelList): JSX.Element {
  const said = guide ? t(isKept ? 'listModelKept' : 'listModelOnce') : t('listModelNothing');
  return (
    <Notice tone={guide ? 'good' : 'warn'}>{dropped > 0 ? `${said} ${t('listModelDropped', dropped)}` : said}</Notice>
  );
}

/** "Try with the model", where one is set up, and the way back from what it found. */
export function ModelHelp({ tabId, shop, isGuided, onGuide }: ModelHelpProps): JSX.Element | null {
  const { value: hasModel } = useLive(async () => (await secrets.get()).model !== null, []);
  const [answer, setAnswer] = useState<Attempt<ModelList> | null>(null);
  const [ask, isAsking] = useAction(async () => {
    setAnswer(null);
    const reply = await askRecords('listByModel', { tabId });
    setAnswer(reply);
    if (reply.value?.guide) onGuide(reply.value.guide);
  });
  const [forget] = useAction(async () => {
    await askRecords('forgetModelList', { shop });
    setAnswer(null);
    onGuide(null);
  });
  if (!hasModel && !isGuided) return null;
  return (
    <>
      {answer && (answer.problem ? <ProblemNotice problem={answer.problem} /> : <Outcome {...answer.value} />)}
      <div class="row wrap spread">
        {hasModel && (
          <Button
            small
            variant="quiet"
            icon="sparkle"
            busy={isAsking}
            title={t('listModelSends')}
            onClick={() => ask()}
          >
            {t(isAsking ? 'listModelAsking' : 'listModelTry')}
          </Button>
        )}
        {isGuided && (
          <Button small variant="quiet" onClick={() => forget()}>
            {t('listModelForget')}
          </Button>
        )}
      </div>
    </>
  );
}
