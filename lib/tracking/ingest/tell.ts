import type { News } from '@/lib/alerts/judge';
import { raiseAlert } from '@/lib/alerts/raise';
import { t } from '@/lib/browser/strings';
import type { Watch } from '@/lib/core/watch';
import type { Occasion, Step } from './step';

const STALLS = {
  'visits-only': ['alertVisitsOnly', 'healthVisitsOnlyDetail'],
  'which-option': ['alertWhichOption', 'healthWhichOptionDetail'],
  gone: ['alertLost', 'healthGoneDetail'],
  'no-price': ['alertLost', 'healthNoPriceDetail'],
} as const;

function comparable(news: News[], fresh: Step['fresh']): News[] {
  if (!fresh) return news;
  if (fresh === 'new-view')
    return news.filter(({ kind }) => kind === 'target').map((item) => ({ ...item, previous: null }));
  return fresh === 'new-option' && news.length > 0 ? [{ kind: 'maybe-changed', price: null, previous: null }] : [];
}

/** The news that holds up, and that the user does not have already. */
export function worthTelling(news: News[], { fresh }: Step, { via }: Occasion): News[] {
  // Whoever clicks sees for themselves what the price may be.
  return comparable(news, fresh).filter(({ kind }) => !(via === 'click' && kind === 'maybe-changed'));
}

export function tellOfStall({ id, name, url, variant }: Watch, stall: keyof typeof STALLS, at: number): Promise<void> {
  const [title, why] = STALLS[stall];
  const subject = variant ? t('alertWithOption', name, variant) : name;
  return raiseAlert({ kind: 'attention', at, watchId: id, name, url, title: t(title, subject), lines: [t(why)] });
}
