import type { News } from '@/lib/alerts/judge';
import { optionNameOf } from '@/lib/alerts/option-name';
import { type NewAlert, raiseAlert, recordQuietly } from '@/lib/alerts/raise';
import type { Alert } from '@/lib/core/alert';
import type { Product } from '@/lib/core/groups';
import type { Watch } from '@/lib/core/watch';
import { imageOf } from '@/lib/core/watch-image';
import { purchaseOf, snoozeEnd } from '../product';

export type OfferNews = News & Partial<Pick<Alert, 'name'>>;

/** A bought product has no news. A snoozed one's is listed under Alerts, and goes nowhere else. */
export async function raiseAbout(product: Product, news: NewAlert): Promise<void> {
  if (purchaseOf(product)) return;
  await (snoozeEnd(product, news.at) === null ? raiseAlert(news) : recordQuietly(news));
}

export function tell(product: Product, watch: Watch, news: OfferNews, at: number): Promise<void> {
  const { id: watchId, name, url, period } = watch;
  const isRange = watch.summary.lastSure?.isRange || undefined;
  const about = { watchId, name, url, period, isRange, option: optionNameOf(watch), image: imageOf(watch) };
  return raiseAbout(product, { at, ...about, ...news });
}
