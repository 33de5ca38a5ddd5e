import { useEffect, useState } from 'preact/hooks';
import { showFailure } from '@/components/shared/Toast';
import type { PageResult } from '@/lib/core/page-result';
import { askLearning } from '@/lib/learning/client';
import { knowledgeFor } from '@/lib/storage/knowledge';
import { askWatching } from '@/lib/tracking/client';
import { type Click, loaded } from './tab';

interface ClickState {
  result: PageResult;
  /** True while a better reading may come, because the page was read before it had loaded. */
  isEarly: boolean;
  setResult(result: PageResult): void;
}

const variantIn = ({ reading }: PageResult): string | undefined =>
  'fields' in reading ? reading.fields.variant?.value : undefined;

/** The newest reading of the tab. What is shown is recorded after the first paint, and never in a private window. */
export function useResult({ tab, result: first, durationMs }: Click): ClickState {
  const [result, setLatest] = useState(first);
  const [isEarly, setEarly] = useState(tab.isLoading && !('sure' in first.reading && first.reading.sure));

  // A model's answer can arrive after the user has chosen a price, from a reading that knew nothing of the choice.
  const setResult = (next: PageResult): void =>
    setLatest((current) => (current.pick && !next.pick && variantIn(current) === variantIn(next) ? current : next));

  const readOnceLoaded = async (): Promise<PageResult> => {
    await loaded(tab.id);
    const later = await tab.reader('read', await knowledgeFor(tab.url));
    setResult(later);
    setEarly(false);
    return later;
  };

  const record = async (): Promise<void> => {
    const { reading, lesson } = isEarly ? await readOnceLoaded() : first;
    if (tab.incognito || reading.kind === 'refused') return;
    await Promise.all([
      askWatching('recordClick', { reading, durationMs }),
      lesson && askLearning('learn', { url: reading.url, lesson }),
    ]);
  };

  useEffect(() => void record().catch(showFailure), []);
  return { result, isEarly, setResult };
}
