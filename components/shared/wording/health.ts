import { type MessageKey, t } from '@/lib/browser/strings';
import type { Health, HealthState } from '@/lib/tracking/health';
import type { Tone } from '../Badge';

/** Each names a short label, and with "Detail" after it, an explanation. */
const STRINGS = {
  ok: 'healthOk',
  paused: 'healthPaused',
  'not-allowed': 'healthNotAllowed',
  waiting: 'healthWaiting',
  unconfirmed: 'healthUnconfirmed',
  'open-once': 'healthOpenOnce',
  private: 'healthPrivate',
  'which-option': 'healthWhichOption',
  'other-currency': 'healthOtherCurrency',
  'visits-only': 'healthVisitsOnly',
  rechecking: 'healthRechecking',
  stale: 'healthStale',
  unsure: 'healthUnsure',
  'no-price': 'healthNoPrice',
  list: 'healthList',
  blocked: 'healthBlocked',
  gone: 'healthGone',
  offline: 'healthOffline',
  error: 'healthError',
} as const satisfies Record<HealthState, MessageKey>;

export function describeHealth({ state, needsAttention }: Health): { label: string; detail: string; tone: Tone } {
  const key = STRINGS[state];
  return { label: t(key), detail: t(`${key}Detail`), tone: needsAttention ? 'warn' : 'neutral' };
}
