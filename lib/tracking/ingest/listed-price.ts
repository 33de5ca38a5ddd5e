import { countingFrom } from '@/lib/alerts/judge';
import { plainEntry } from '@/lib/core/entries';
import type { Observation } from '@/lib/core/observation';
import type { Watch } from '@/lib/core/watch';
import { addObservation } from '@/lib/storage/history';
import type { Occasion } from './step';

/** Starts the history with the price that the row was ticked at, once a check has shown that it was this offer's. */
export async function withListedPrice(watch: Watch, occasion: Occasion): Promise<Watch> {
  const { id, listed, createdAt, summary, alertMemory, rule } = watch;
  if (!listed || summary.latest || !('isListedDrop' in occasion && occasion.isListedDrop)) return watch;
  const at = Math.min(createdAt, occasion.at - 1);
  const entry: Observation = { ...plainEntry(at, at, listed.price), watchId: id, source: 'visible' };
  return { ...watch, summary: await addObservation(watch, entry), alertMemory: countingFrom(alertMemory, rule, entry) };
}
