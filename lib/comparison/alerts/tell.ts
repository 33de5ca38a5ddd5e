import type { News } from '@/lib/alerts/judge';
import { raiseAlert } from '@/lib/alerts/raise';
import type { Alert } from '@/lib/core/alert';
import type { Product } from '@/lib/core/groups';
import type { Watch } from '@/lib/core/watch';
import { imageOf } from '@/lib/core/watch-image';
import { addAlerts } from '@/lib/storage/alerts';
import { snoozeEnd } from '../product';

export type OfferNews = News & Partial<Pick<Alert, 'name' | 'lines'>>;

/** A snoozed product's news is listed under Alerts, and goes nowhere else. */
export async function tell(product: Product, watch: Watch, news: OfferNews, at: number): Promise<void> {
  const { id: watchId, name, url, variant: option } = watch;
  const facts = { at, watchId, name, url, option, image: imageOf(watch), ...news };
  if (snoozeEnd(product, at) === null) await raiseAlert(facts);
  else await addAlerts([{ ...facts, id: crypto.randomUUID(), seen: true, notified: true, deliveries: [] }]);
}
