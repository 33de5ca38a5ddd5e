import { t } from '@/lib/browser/strings';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';
import { terms } from '@/lib/storage/comparison';
import { productAround } from '@/lib/storage/groups';
import { tell } from './alerts/tell';
import { packIn } from './packs/read';
import { isNewShrink, sizesAfter } from './packs/shrink';
import { withStatedShipping } from './shipping';

/** Takes the pack size and the shop's shipping from a reading that counts for the watch. Part of the ingest. */
export async function withPackAndShipping(watch: Watch, reading: Reading, at: number): Promise<Watch> {
  if (reading.fields.shipping) await terms.update((known) => withStatedShipping(known, watch.shop, reading));
  const pack = sizesAfter(watch.pack, packIn(reading), at);
  if (pack.shrank && isNewShrink(watch.pack, pack)) {
    const lines = [t('packShrank', pack.shrank.from.label ?? '', pack.read?.label ?? '')];
    const price = reading.sure ? (reading.price?.value ?? null) : null;
    await tell(await productAround(watch), watch, { kind: 'shrink', price, previous: null, lines }, at);
  }
  return { ...watch, pack };
}
