import { useEffect, useState } from 'preact/hooks';
import { showFailure } from '@/components/shared/Toast';
import type { Reading } from '@/lib/core/reading';
import { hintsFor } from '@/lib/storage/hints';
import { askWatching } from '@/lib/tracking/client';
import { loaded, type Visit } from './tab';

interface VisitState {
  result: Visit['result'];
  /** True while a better reading may come, because the page was read before it had loaded. */
  isEarly: boolean;
  setReading(reading: Reading): void;
}

/** The newest reading of the tab. The click is recorded after the first paint, and never in a private window. */
export function useResult({ tab, result: first, durationMs }: Visit): VisitState {
  const [result, setResult] = useState(first);
  const [isEarly, setEarly] = useState(tab.isLoading && !('sure' in first && first.sure));

  const readOnceLoaded = async (): Promise<Visit['result']> => {
    await loaded(tab.id);
    const later = await tab.reader('read', await hintsFor(tab.url));
    setResult(later);
    setEarly(false);
    return later;
  };

  const record = async (): Promise<void> => {
    const reading = isEarly ? await readOnceLoaded() : first;
    if (!tab.incognito && reading.kind !== 'refused') await askWatching('recordClick', { reading, durationMs });
  };

  // A model's answer can arrive after the user has chosen a price, from a reading that knew nothing of the choice.
  const setReading = (next: Reading): void =>
    setResult((current) => (current.kind === 'product' && current.pick && !next.pick ? current : next));

  useEffect(() => void record().catch(showFailure), []);
  return { result, isEarly, setReading };
}
