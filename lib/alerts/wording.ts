import { type MessageKey, t } from '@/lib/browser/strings';
import type { Alert } from '@/lib/core/alert';
import { formatMoney } from '@/lib/core/money/format';
import { shopOf } from '@/lib/core/offer';

export interface AlertText {
  title: string;
  message: string;
}

const TITLES: Record<Alert['kind'], MessageKey> = {
  drop: 'alertDrop',
  target: 'alertTarget',
  lowest: 'alertLowest',
  change: 'alertChange',
  restock: 'alertRestock',
  'maybe-changed': 'alertMaybeChanged',
  'pick-lost': 'alertPickLost',
};

function detailOf({ kind, price, previous, url }: Alert): string {
  const shop = shopOf(url);
  if (!price) return t(kind === 'restock' ? 'alertAtShop' : 'alertOpenToSee', shop);
  if (kind === 'pick-lost') return t('alertReadInstead', formatMoney(price), shop);
  return previous
    ? t('alertNowWas', formatMoney(price), shop, formatMoney(previous))
    : t('alertNow', formatMoney(price), shop);
}

export function describeAlert(alert: Alert): AlertText {
  return { title: t(TITLES[alert.kind], alert.name), message: detailOf(alert) };
}
