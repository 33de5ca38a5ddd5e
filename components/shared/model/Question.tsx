import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import type { Message } from '@/lib/llm/dialect';
import './model.css';

/** The messages of a question, word for word. */
export function Question({ messages }: { messages: Message[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="model-question" tabIndex={0} aria-label={t('modelPreview')}>
      <pre>{messages.map(({ content }) => content).join('\n\n')}</pre>
    </section>
  );
}
