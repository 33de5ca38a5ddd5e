import { formatPrice } from '@/lib/alerts/format-price';
import type { NewAlert } from '@/lib/alerts/raise';
import { counted, type PluralKey, t } from '@/lib/browser/strings';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { formatMoney } from '@/lib/core/money/format';
import type { Money } from '@/lib/core/money/money';
import { shopOf } from '@/lib/core/offer';
import type { Found } from './row-history';

const NAMED_ROWS = 3;
const LONGEST_NAME = 70;

const COUNTS: [PluralKey, Found['kind']][] = [
  ['listAlertDrops', 'drop'],
  ['listAlertNew', 'new'],
  ['listAlertBack', 'back'],
  ['listAlertRises', 'rise'],
  ['listAlertGone', 'gone'],
];

function priceText(price: Money, { isRange, unit, period }: Found['row']): string {
  const amount = unit ? `${formatMoney(price)}/${unit}` : formatPrice(price, period);
  return isRange ? t('listAlertFrom', amount) : amount;
}

function lineOf({ kind, row, price, previous }: Found): string {
  const whole = row.name ?? t('listUnnamedRow');
  const name = whole.length > LONGEST_NAME ? `${whole.slice(0, LONGEST_NAME).toWellFormed()}…` : whole;
  if (kind === 'gone') return t('listAlertRowGone', name);
  if (price && previous) return t('listAlertRowMoved', name, priceText(price, row), formatMoney(previous));
  const arrival = kind === 'back' ? 'back' : 'new';
  if (row.isSoldOut) return t(`listAlertSoldOut_${arrival}`, name);
  if (!price) return t(`listAlertUnpriced_${arrival}`, name);
  return t(`listAlertPriced_${arrival}`, name, priceText(price, row));
}

/** The best few, with room for one of another kind: many drops should not hide the one new row. */
function bestFew(news: Found[]): Found[] {
  const leaders = news.filter((change, index) => change.kind !== news[index - 1]?.kind);
  const chosen = new Set([...new Set([...leaders.slice(0, 2), ...news])].slice(0, NAMED_ROWS));
  return news.filter((change) => chosen.has(change));
}

function about({ id, name, url }: ListWatch, at: number): Omit<NewAlert, 'kind'> {
  return { at, name, url, route: `#/lists/${id}` };
}

/** One alert that sums up a run. `news` has the best first. */
export function alertOf(watch: ListWatch, news: Found[], at: number): NewAlert {
  const counts = COUNTS.flatMap(([key, kind]) => {
    const count = news.filter((change) => change.kind === kind).length;
    return count > 0 ? counted(key, count) : [];
  });
  const summary = new Intl.ListFormat(t('uiLanguage'), { type: 'unit', style: 'short' }).format(counts);
  const lines = bestFew(news).map(lineOf);
  if (news.length > lines.length) lines.push(counted('listAlertMore', news.length - lines.length, shopOf(watch.url)));
  return { ...about(watch, at), kind: 'list', title: t('listAlertTitle', watch.name, summary), lines };
}

export function troubleAlertOf(watch: ListWatch, at: number): NewAlert {
  return { ...about(watch, at), kind: 'attention', lines: [t('listAlertTrouble', shopOf(watch.url))] };
}

export function lostFilterAlertOf(watch: ListWatch, at: number): NewAlert {
  return { ...about(watch, at), kind: 'attention', lines: [t('listAlertLostFilter', shopOf(watch.url))] };
}
