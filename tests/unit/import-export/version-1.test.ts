// Users have data in these two shapes. When a test here fails, write a migration: never change a fixture.
import { beforeEach, expect, test } from 'vitest';
import { activitySchema } from '@/lib/core/activity';
import { alertSchema } from '@/lib/core/alert';
import { money } from '@/lib/core/money/money';
import { observationSchema } from '@/lib/core/observation';
import { templateSchema } from '@/lib/core/template';
import { watchSchema } from '@/lib/core/watch';
import { listActivity } from '@/lib/storage/activity';
import { listAlerts } from '@/lib/storage/alerts';
import { listChannels } from '@/lib/storage/channels';
import { db } from '@/lib/storage/database';
import { historyOf } from '@/lib/storage/history';
import { listTemplateFor } from '@/lib/storage/list-templates';
import { secrets, settings } from '@/lib/storage/settings';
import { templatesFor } from '@/lib/storage/templates';
import { findWatchByUrl } from '@/lib/storage/watches';
import { createDatabase, fixture } from '../storage/version-1';
import { importText, plan } from './support';

async function expectFixtureData() {
  const lamp = watchSchema.parse(await findWatchByUrl('http://lamps.test/products/arc-lamp'));
  expect(lamp).toMatchObject({ name: 'Arc Lamp', gtin: '4006381333931', summary: { lowest: money(495, 1, 'GBP') } });

  const desk = watchSchema.parse(await findWatchByUrl('http://desks.test/oak?variant=7'));
  expect(desk).toMatchObject({
    name: 'Schreibtisch „Eiche“',
    notes: 'Measure the hall first.',
    tags: ['office'],
    custom: { material: 'Oak' },
    rule: { kind: 'target', target: money(250, 0, 'EUR') },
    pick: { locators: ['#price'] },
    paused: true,
  });
  expect(observationSchema.array().parse(await historyOf(desk.id))).toMatchObject([
    { price: money(300, 0, 'EUR'), sure: true },
    { price: null, availability: 'OutOfStock' },
    { price: money(27999, 2, 'EUR'), sure: false },
  ]);

  expect(alertSchema.array().parse(await listAlerts())).toMatchObject([{ watchId: lamp.id, kind: 'drop' }]);
  expect(activitySchema.array().parse(await listActivity())[0]).toMatchObject({ watchId: lamp.id });
  expect(templateSchema.array().parse(await templatesFor('desks.test'))).toMatchObject([{ trusted: true }]);
  expect(await listTemplateFor('desks.test')).toMatchObject({ selector: '.grid > li' });
  expect(await settings.get()).toMatchObject({ intervalHours: 12, customFields: [{ name: 'material' }] });
}

beforeEach(() => db.delete());

test('a version 1 database opens with all that it held', async () => {
  await createDatabase(JSON.parse(fixture('database-v1.json')));
  await db.open();
  await expectFixtureData();
  expect(await listChannels()).toEqual([{ id: 'ntfy', kind: 'ntfy', name: '', url: 'https://ntfy.test/my-topic' }]);
  expect(JSON.stringify(await secrets.get())).not.toContain('my-topic');
});

test('a version 1 backup restores with all that it held', async () => {
  await db.open();
  expect((await plan(fixture('backup-v1.json'))).skipped).toEqual([]);
  await importText(fixture('backup-v1.json'));
  await expectFixtureData();
});
