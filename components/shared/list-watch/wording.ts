import { counted, type MessageKey, t } from '@/lib/browser/strings';
import { MAX_PAGES, MAX_ROWS } from '@/lib/core/list-watch/limits';
import { pageLimitSchema } from '@/lib/core/list-watch/watch';
import type { ListState } from '@/lib/tracking/lists/health';
import type { Tone } from '../Badge';

/** Each names a short label, and with "Detail" after it, an explanation. */
const STATES = {
  ok: 'listState_ok',
  paused: 'listState_paused',
  'not-allowed': 'listState_notAllowed',
  waiting: 'listState_waiting',
  rechecking: 'listState_rechecking',
  'lost-filter': 'listState_lostFilter',
  'no-list': 'listState_noList',
  partial: 'listState_partial',
  'too-long': 'listState_tooLong',
  'needs-visit': 'listState_needsVisit',
  blocked: 'listState_blocked',
  gone: 'listState_gone',
  offline: 'listState_offline',
  error: 'listState_error',
} as const satisfies Record<ListState, MessageKey>;

const CALM: ListState[] = ['ok', 'paused', 'waiting', 'rechecking', 'offline'];

export function describeListState(state: ListState): { label: string; detail: string; tone: Tone } {
  const key = STATES[state];
  const detail = t(`${key}Detail`, MAX_ROWS.toLocaleString());
  return { label: t(key), detail, tone: CALM.includes(state) ? 'neutral' : 'warn' };
}

/** "48 rows on 2 pages". */
export function describeExtent(rows: number, pages: number): string {
  return t('listWatchCovers', counted('listWatchRowCount', rows), counted('listWatchPageCount', pages));
}

/** The page limit that the user typed, or a message that says what is wrong with it. */
export function parsePageLimit(text: string): number | string {
  const limit = /^\d+$/.test(text) ? pageLimitSchema.safeParse(Number(text)).data : undefined;
  return limit ?? t('listWatchPagesInvalid', MAX_PAGES);
}
