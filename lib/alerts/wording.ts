import { type MessageKey, t } from '@/lib/browser/strings';
import type { Alert } from '@/lib/core/alert';
import { changeBetween, formatPercent } from '@/lib/core/money/change';
import { formatMoney } from '@/lib/core/money/format';
import { shopOf } from '@/lib/core/offer';
import { formatPrice } from './format-price';

export interface AlertText {
  title: string;
  message: string;
}

const TITLES: Record<Alert['kind'], MessageKey> = {
  drop: 'alertDrop',
  target: 'alertTarget',
  lowest: 'alertLowest',
  change: 'alertChange',
  rise: 'alertRise',
  shrink: 'alertShrink',
  basket: 'alertBasket',
  list: 'alertList',
  attention: 'alertAttention',
  restock: 'alertRestock',
  'pre-order': 'alertPreOrder',
  'back-order': 'alertBackOrder',
  'in-shops': 'alertInShops',
  'maybe-changed': 'alertMaybeChanged',
  'maybe-back': 'alertMaybeBack',
  'pick-lost': 'alertPickLost',
};

function aboutPrice({ kind, price, previous, period, isRange, url }: Alert): string | null {
  const shop = url && kind !== 'basket' ? shopOf(url) : null;
  if (!price) {
    if (shop && kind === 'maybe-back') return t('alertNoLongerSoldOut', shop);
    if (shop && kind === 'restock') return t('alertAtShop', shop);
    return shop && (kind === 'maybe-changed' || kind === 'pick-lost') ? t('alertOpenToSee', shop) : null;
  }
  const now = [isRange && t('uiFrom'), formatPrice(price, period)].filter(Boolean).join(' ');
  if (!shop) return previous ? t('alertTotalWas', now, formatMoney(previous)) : t('alertTotal', now);
  if (kind === 'pick-lost') return t('alertReadInstead', now, shop);
  return previous ? t('alertNowWas', now, shop, formatMoney(previous)) : t('alertNow', now, shop);
}

function aboutChange({ kind, price, previous, isLowest = kind === 'lowest' }: Alert): string | null {
  const change = changeBetween(previous, price);
  if (!change) return isLowest && price ? t('alertIsLowest') : null;
  if (change > 0) return t('alertMore', formatPercent(change));
  return t(isLowest ? 'alertLessAndLowest' : 'alertLess', formatPercent(-change));
}

export function describeAlert(alert: Alert): AlertText {
  const { kind, name, option, title, lines = [] } = alert;
  const subject =
    option && !name.includes(`(${option})`) && !name.endsWith(option) ? t('alertWithOption', name, option) : name;
  const sentences = [aboutPrice(alert), aboutChange(alert)].filter(Boolean).join(' ');
  return { title: title ?? t(TITLES[kind], subject), message: [sentences, ...lines].filter(Boolean).join('\n') };
}

/** One line of a summary. The price comes first, so that cutting a long name does not cost it. */
export function describeBriefly(alert: Alert): string {
  const { title } = describeAlert(alert);
  if (!alert.price) return title;
  const [price, change] = [formatMoney(alert.price), changeBetween(alert.previous, alert.price)];
  if (!change) return t('alertBrief', price, title);
  return t(change < 0 ? 'alertBriefDown' : 'alertBriefUp', price, formatPercent(Math.abs(change)), title);
}
