import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { t } from '@/lib/browser/strings';
import type { PageResult } from '@/lib/core/page-result';
import type { Reading } from '@/lib/core/reading';
import { askModel } from '@/lib/llm/client';
import { useConsult } from './use-consult';

interface ModelAssistProps {
  tabId: number;
  result: PageResult<Reading>;
  incognito: boolean;
  onResult(result: PageResult): void;
}

/** Asks the model, where one is set up and the page needs it, once the page's own price is showing. */
export function ModelAssist({ tabId, result, incognito, onResult }: ModelAssistProps): JSX.Element | null {
  const { ask, status, isFruitless } = useConsult(tabId, onResult);
  const { reading, isLayoutKnown, trace } = result;

  useEffect(() => {
    const isAnswered = !isLayoutKnown && trace?.candidates.some(({ pros }) => pros.includes('model'));
    if (isAnswered) return;
    askModel('wantsModel', { reading, isLayoutKnown, isPrivate: incognito }).then(
      (isWanted) => isWanted && ask('assist'),
      console.warn,
    );
  }, [tabId]);

  // The worker asks nothing of its own accord in a private window, or past a shop's questions for the day.
  if (status || !isFruitless || (reading.sure && !incognito)) return status;
  return (
    <div>
      <Button small icon="sparkle" onClick={() => ask('consult')}>
        {t('modelAsk')}
      </Button>
    </div>
  );
}
