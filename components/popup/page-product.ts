import { packIn } from '@/lib/comparison/packs/read';
import { withStatedShipping } from '@/lib/comparison/shipping';
import { NO_ALERT_MEMORY } from '@/lib/core/blanks';
import { observationOf } from '@/lib/core/entries';
import type { Product } from '@/lib/core/groups';
import { summarize } from '@/lib/core/history';
import { newWatch } from '@/lib/core/new-watch';
import { offerOf } from '@/lib/core/offer';
import type { Reading } from '@/lib/core/reading';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import { terms } from '@/lib/storage/comparison';
import { productAround } from '@/lib/storage/groups';
import { findWatch } from '@/lib/storage/watches';

export interface PageProduct {
  /** The offer as the page shows it, whether or not it is watched. It is not stored. */
  offer: Watch;
  product: Product;
  terms: Terms;
}

export async function pageProductOf(reading: Reading): Promise<PageProduct> {
  const now = Date.now();
  const watch = (await findWatch(reading)) ?? newWatch(reading.url, now, offerOf(reading));
  const offer: Watch = {
    ...watch,
    lastCheck: null,
    summary: summarize([observationOf(watch.id, reading, now)]),
    alertMemory: { ...NO_ALERT_MEMORY, stock: reading.fields.availability?.value ?? null },
    pack: { ...watch.pack, read: packIn(reading) ?? watch.pack.read },
  };
  return {
    offer,
    product: await productAround(offer),
    terms: withStatedShipping(await terms.get(), offer.shop, reading),
  };
}
