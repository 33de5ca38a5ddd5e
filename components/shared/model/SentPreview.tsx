import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import { askModel } from '@/lib/llm/client';
import type { Message } from '@/lib/llm/dialect';
import { Button } from '../Button';
import { useAction } from '../use-action';
import { Question } from './Question';

/** Shows what a question about this page would send, without sending it. */
export function SentPreview({ tabId, field }: { tabId: number; field?: string }): JSX.Element {
  const [messages, setMessages] = useState<Message[] | null>(null);
  const [toggle, busy] = useAction(async () =>
    setMessages(messages ? null : await askModel('previewQuestion', { tabId, field })),
  );
  return (
    <>
      <Button variant="link" small busy={busy} aria-expanded={messages !== null} onClick={() => toggle()}>
        {t(field ? 'modelPreviewField' : 'modelPreview')}
      </Button>
      {messages && <Question messages={messages} />}
    </>
  );
}
