import type { ListOutcome, ListWatch } from '@/lib/core/list-watch/watch';

export type ListState = 'ok' | 'paused' | 'not-allowed' | 'waiting' | 'lost-filter' | Exclude<ListOutcome, 'complete'>;

export function listStateOf({ paused, allowed, lastCheck, lastRun }: ListWatch): ListState {
  if (paused) return 'paused';
  if (!allowed) return 'not-allowed';
  if (lastCheck && lastCheck.outcome !== 'complete') return lastCheck.outcome;
  if (lastRun?.hasLostFilter) return 'lost-filter';
  return lastRun ? 'ok' : 'waiting';
}
