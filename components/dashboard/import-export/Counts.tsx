import type { JSX } from 'preact';
import { Stats } from '@/components/shared/Stats';
import { type MessageKey, t } from '@/lib/browser/strings';

/** A row of figures, each by the key of its label. */
export function Counts({ counts }: { counts: Partial<Record<MessageKey, number>> }): JSX.Element {
  return (
    <Stats figures={Object.entries(counts).map(([key, count]) => [t(key as MessageKey), count.toLocaleString()])} />
  );
}
