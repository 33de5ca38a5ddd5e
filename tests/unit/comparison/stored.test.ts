import { expect, test } from 'vitest';
import { saveBasket, setBought, setQuantity, setShipping, snooze } from '@/lib/comparison/edit';
import { backupFile } from '@/lib/import-export/backup-file';
import { planBackup } from '@/lib/import-export/import/plan-backup';
import { mergeIncoming } from '@/lib/storage/backup';
import { listBaskets, rateFeed, terms } from '@/lib/storage/comparison';
import { clearDatabase } from '@/lib/storage/database';
import { linkWatches } from '@/lib/storage/groups';
import { listWatches } from '@/lib/storage/watches';
import { eur, readingOf, START, watching } from '../tracking/scene';
import { market } from './market';

test('a page fills in its shop’s shipping, until the user sets it', async () => {
  const stating = (fee) => ({ shipping: { fee: eur(fee), freeFrom: null } });
  const lamp = await watching(50, stating(5));
  expect((await terms.get()).shipping).toEqual([{ shop: 'lamps.test', fee: eur(5), freeFrom: null, source: 'page' }]);
  await setShipping('lamps.test', stating(3).shipping);
  await lamp.check(readingOf(50, stating(6)));
  expect((await terms.get()).shipping).toMatchObject([{ fee: eur(3), source: 'user' }]);
});

test('a backup holds all of a comparison, but not the consent to fetch rates', async () => {
  const [shops, id] = [await market({ a1: [4, { name: 'Rice 2 kg' }], b2: 5, c3: 9 }), crypto.randomUUID()];
  await linkWatches([[shops.id('a1'), shops.id('b2')]]);
  await shops.setRule({ kind: 'target', target: eur(1.5) }, 'kg');
  await saveBasket({ id, name: 'Pantry', target: eur(20) });
  await setQuantity(id, [shops.id('a1')], 3);
  await snooze([shops.id('a1')], START + 1);
  await setBought(shops.id('c3'), eur(8), START);
  await setShipping('a', { fee: eur(5), freeFrom: eur(40) });
  await terms.update({ homeCurrency: 'EUR', units: 'us', typedRates: [{ from: 'GBP', to: 'EUR', rate: 1.2, at: 1 }] });
  await rateFeed.update({ isOn: true });
  const stored = async () => [
    (await listWatches()).map(({ product, pack, linkId }) => ({ product, pack, linkId })),
    await listBaskets(),
    await terms.get(),
  ];

  const before = await stored();
  const file = await backupFile(await listWatches(), START);
  await clearDatabase();
  await mergeIncoming(planBackup(JSON.parse(await file.text()), START).incoming, () => {});
  expect([await stored(), (await rateFeed.get()).isOn]).toEqual([before, false]);
});
