import { describeCaveat } from '@/lib/alerts/caveats';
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

export function describeHealth({ state, caveat, needsAttention }: Health): {
  label: string;
  detail: string;
  tone: Tone;
} {
  const key = STRINGS[state];
  const detail = caveat ? t('healthCaveatDetail', describeCaveat(caveat)) : t(`${key}Detail`);
  return { label: t(key), detail, tone: needsAttention ? 'warn' : 'neutral' };
}
