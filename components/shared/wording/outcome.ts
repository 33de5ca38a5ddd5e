import { type MessageKey, t } from '@/lib/browser/strings';
import type { Outcome } from '@/lib/core/activity';
import type { Tone } from '../Badge';

const OUTCOMES: Record<Outcome, [label: MessageKey, tone: Tone]> = {
  price: ['activityPriceRead', 'good'],
  'sold-out': ['uiSoldOut', 'neutral'],
  unsure: ['healthUnsure', 'warn'],
  'no-price': ['healthNoPrice', 'warn'],
  list: ['healthList', 'neutral'],
  blocked: ['healthBlocked', 'warn'],
  gone: ['healthGone', 'warn'],
  offline: ['healthOffline', 'warn'],
  error: ['healthError', 'warn'],
};

export function describeOutcome(outcome: Outcome): { label: string; tone: Tone } {
  const [key, tone] = OUTCOMES[outcome];
  return { label: t(key), tone };
}
