import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { backedUpWatchSchema } from '@/lib/core/backup';
import { summarize } from '@/lib/core/history';
import { mergeHistories } from '@/lib/core/merge';
import { money } from '@/lib/core/money/money';
import { newWatch } from '@/lib/core/new-watch';
import { watchSchema } from '@/lib/core/watch';
import { GARBLED } from '@/lib/import-export/text-file';
import { mergeIncoming } from '@/lib/storage/backup';
import { saveChannel } from '@/lib/storage/channels';
import { clearDatabase, db } from '@/lib/storage/database';
import { setListTemplate } from '@/lib/storage/list-templates';
import { secrets, settings } from '@/lib/storage/settings';
import { saveWatch } from '@/lib/storage/watches';
import { anyMoney, anyRule, backupText, entry, importText, NOW, plan, store, storedData } from './support';

const LAMP = 'https://lamps.test/p/arc';

const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\uFFFD', '\0', '\uD800', '"}]'));
const anySpans = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.nat(9)), { maxLength: 12 }).map((steps) => {
  let at = 0;
  return steps.map(([gap, length]) => {
    at += gap + length;
    return { firstAt: at - length, lastAt: at };
  });
});

function alertOf(watch, fields = {}) {
  const { id, name, url } = watch;
  const prices = { price: money(5, 0, 'EUR'), previous: null };
  return {
    id: `alert-${id}`,
    watchId: id,
    at: NOW,
    kind: 'drop',
    name,
    url,
    ...prices,
    image: null,
    seen: true,
    notified: true,
    deliveries: [],
    ...fields,
  };
}

/** A backup of what is stored, changed by hand, with the store wiped. */
async function editedBackup(edit) {
  const backup = JSON.parse(await backupText());
  edit(backup);
  await clearDatabase();
  return JSON.stringify(backup);
}

beforeEach(clearDatabase);

test('backup, wipe and restore gives equal data, and restoring again changes nothing', async () => {
  const seen = fc.record({
    price: fc.option(anyMoney),
    listPrice: fc.option(anyMoney),
    isRange: fc.boolean(),
    availability: fc.constantFrom('InStock', 'OutOfStock', null),
    sure: fc.boolean(),
    source: fc.constantFrom('json-ld', 'visible', null),
  });
  const fields = fc.record({
    name: anyText,
    notes: anyText,
    tags: fc.array(anyText).map((tags) => [...new Set(tags)]),
    custom: fc.dictionary(fc.constantFrom('material', 'constructor', '送料'), anyText, { noNullPrototype: true }),
    rule: anyRule,
    variantId: fc.option(anyText),
    gtin: fc.constantFrom(null, '4006381333931'),
    image: fc.constantFrom(null, 'https://cdn.test/a.png?v=2'),
    pick: fc.constantFrom(null, { locators: ['#price'] }, { source: 'microdata' }),
    linkId: fc.constantFrom(null, 'linked'),
    paused: fc.boolean(),
    options: fc.constantFrom([], [{ group: 'Size', label: '44' }]),
    choice: fc.constantFrom('named', 'unknown'),
    check: fc.constantFrom({ state: 'unopened' }, { state: 'private', isReadable: true }),
  });
  const watches = fc.array(fc.record({ fields, spans: anySpans, seen: fc.array(seen, { minLength: 12 }) }), {
    maxLength: 4,
  });
  const chosen = fc.record({
    intervalHours: fc.constantFrom(1, 6, 24),
    paused: fc.boolean(),
    customFields: fc.array(fc.record({ name: fc.constant('material'), description: anyText }), { maxLength: 1 }),
  });

  const survives = async (watches, chosen) => {
    await clearDatabase();
    for (const [index, { fields, spans, seen }] of watches.entries()) {
      const id = `watch-${index}`;
      const history = spans.map((span, at) => ({ watchId: id, ...span, ...seen[at] }));
      const watch = await store(`${LAMP}-${index}`, { id, ...fields }, history);
      await db.alerts.add(alertOf(watch));
      const check = { via: 'fetch', source: null, outcome: 'price', durationMs: 1.5 };
      await db.activity.add({ id, at: NOW, shop: watch.shop, watchId: id, ...check });
      const taught = { trusted: true, teacher: 'pick', learnedAt: NOW };
      await db.templates.add({ id, shop: watch.shop, fields: { price: ['.price'] }, ...taught });
    }
    await settings.update(chosen);
    await setListTemplate('lamps.test', { selector: 'li', span: 2 });
    const before = await storedData();
    const text = await backupText();
    expect(text.search(GARBLED)).toBe(-1);

    await clearDatabase();
    await importText(text);
    expect(await storedData()).toEqual(before);
    expect(await importText(text)).toEqual({ watches: 0, entries: 0 });
    expect(await storedData()).toEqual(before);
  };
  await fc.assert(fc.asyncProperty(watches, chosen, survives), { seed: 1, numRuns: 50 });
}, 60_000);

test('a history of several batches is backed up whole', async () => {
  const history = Array.from({ length: 2000 }, (_, at) => entry('w', at, at, at + 1));
  await store(LAMP, { id: 'w' }, history);
  expect((await plan(await backupText())).incoming.watches[0].history).toEqual(history);
});

test('each field of a watch is backed up, or left out on purpose', () => {
  const derived = ['offerKey', 'groupKeys', 'shop', 'summary'];
  const ofThisBrowser = ['allowed', 'requestedAt', 'rushUntil', 'freshAsOf', 'listed'];
  const known = [...Object.keys(backedUpWatchSchema.shape), ...derived, ...ofThisBrowser];
  expect(Object.keys(watchSchema.shape).sort()).toEqual(known.sort());
});

describe('a backup', () => {
  const endpoints = {
    model: { baseUrl: 'https://secret.test/v1', key: 'secret-key', name: 'small' },
  };
  const channel = { id: 'ntfy', kind: 'ntfy', name: '', url: 'https://ntfy.test/secret' };
  const delivery = { channel: 'ntfy', state: 'pending', attempts: 1, retryAt: 0, error: `${channel.url} failed` };

  test('holds no secret', async () => {
    await Promise.all([secrets.update(endpoints), saveChannel(channel)]);
    await db.alerts.add(alertOf(await store(LAMP), { deliveries: [delivery] }));
    expect(await backupText()).not.toContain('secret');
  });

  test('cannot set an endpoint, confirm an address, send an alert or bring an address that acts', async () => {
    await db.alerts.add(alertOf(await store(LAMP)));
    const acting = `${LAMP}?add-to-cart=12`;
    const text = await editedBackup((backup) => {
      Object.assign(backup, { secrets: endpoints, settings: { ...backup.settings, ...endpoints } });
      Object.assign(backup.alerts[0], { url: acting, notified: false, deliveries: [delivery] });
      Object.assign(backup.watches[0], {
        url: acting,
        image: acting,
        check: { state: 'blocked' },
        allowed: true,
        requestedAt: 1,
      });
      backup.watches.push({ id: 'out', url: 'https://lamps.test/account/logout', history: [] });
    });
    await importText(text);
    expect(await storedData()).toMatchObject({
      watches: [{ url: LAMP, image: null, check: { state: 'unopened' }, allowed: false, requestedAt: null }],
      alerts: [{ url: LAMP, notified: true, deliveries: [] }],
    });
    expect(JSON.stringify(await db.values.toArray())).not.toContain('secret');
  });

  test('from a newer version is refused as such, whatever it holds', async () => {
    await expect(plan('{"format":"pricemark-backup","version":3,"watches":7}')).rejects.toThrow('importNewer 3 2');
  });

  test('with damaged items reports them and keeps the rest', async () => {
    await store(LAMP, { id: 'w' }, [entry('w', 1, 1, 5), entry('w', 2, 2, 6)]);
    const text = await editedBackup(({ watches }) => {
      watches[0].history[0][2] = 'five';
      watches.push({ ...watches[0], tags: 'none' });
    });
    const { incoming, skipped } = await plan(text);
    expect(incoming.watches).toMatchObject([{ history: [{ firstAt: 2 }] }]);
    expect(skipped).toEqual([
      { row: 1, text: LAMP, problem: ['skipDamagedEntries', 1] },
      { row: 2, text: LAMP, problem: ['skipDamagedWatch', 'tags'] },
    ]);
  });
});

describe('merging', () => {
  test('joins a watch of the same offer, and keeps what the user has here', async () => {
    const rule = { kind: 'lowest' };
    await db.alerts.add(
      alertOf(await store(LAMP, { id: 'old', notes: 'old', tags: ['a'], rule }, [entry('old', 1, 5, 40)])),
    );
    await settings.update({ intervalHours: 12, dailyModelCalls: 5 });
    const text = await editedBackup(() => {});
    await store(LAMP, { id: 'new', notes: 'new', tags: ['b'], check: { state: 'blocked' } }, [entry('new', 9, 9, 50)]);
    await settings.update({ intervalHours: 24 });

    expect(await importText(text)).toEqual({ watches: 0, entries: 1 });
    const summary = { lowest: money(40, 0, 'EUR'), latest: { firstAt: 9 } };
    expect(await storedData()).toMatchObject({
      watches: [{ id: 'new', notes: 'new', tags: ['b', 'a'], rule, check: { state: 'blocked' }, summary }],
      observations: [entry('new', 1, 5, 40), entry('new', 9, 9, 50)],
      alerts: [{ watchId: 'new' }],
    });
    expect(await settings.get()).toMatchObject({ intervalHours: 24, dailyModelCalls: 5 });
  });

  test('histories keeps every own entry, overlaps nothing, and can be repeated', () => {
    const history = fc
      .tuple(anySpans, fc.array(fc.nat(2), { minLength: 12 }))
      .map(([spans, prices]) => spans.map(({ firstAt, lastAt }, index) => entry('w', firstAt, lastAt, prices[index])));
    const holds = (own, incoming) => {
      const merged = mergeHistories(own, incoming);
      for (const { firstAt, lastAt, price } of own) {
        const kept = merged.find((entry) => entry.firstAt === firstAt);
        expect(kept.price).toEqual(price);
        expect(kept.lastAt).toBeGreaterThanOrEqual(lastAt);
      }
      expect(merged.filter((entry, index) => entry.lastAt >= merged[index + 1]?.firstAt)).toEqual([]);
      expect(mergeHistories(merged, incoming)).toEqual(merged);
    };
    fc.assert(fc.property(history, history, holds), { seed: 1, numRuns: 1000 });
  });

  test('that fails halfway leaves everything as it was', async () => {
    await store(LAMP, { id: 'a' }, [entry('a', 1, 1, 5)]);
    await store(`${LAMP}-2`, { id: 'b' }, [entry('b', 1, 1, 5)]);
    const text = await editedBackup(() => {});
    await store(LAMP, { id: 'a' }, [entry('a', 7, 7, 6)]);
    const before = await storedData();
    const failAtEnd = (share) => {
      if (share === 1) throw new Error('cut short');
    };
    await expect(mergeIncoming((await plan(text)).incoming, failAtEnd)).rejects.toThrow('cut short');
    expect(await storedData()).toEqual(before);
  });
});

test('two products that had one address stay two, each with its history', async () => {
  await store(LAMP, { id: 'old', pageName: 'Arc Lamp' }, [entry('old', 1, 2, 64)]);
  const tray = newWatch(LAMP, NOW, { id: 'new', pageName: 'Oak Tray', summary: summarize([entry('new', 3, 4, 9)]) });
  await saveWatch(tray);
  await db.observations.add(entry('new', 3, 4, 9));
  const backup = await backupText();
  await clearDatabase();
  await importText(backup, 'backup.json');
  expect((await db.observations.toArray()).map(({ watchId }) => watchId)).toEqual(['new', 'old']);
});

test('a backup fills in an imported address that has not been read yet', async () => {
  const fields = { id: 'a', name: 'Arc Lamp', pageName: 'Arc Lamp', variantId: '2', sku: 'AL-2' };
  await store(LAMP, fields, [entry('a', 1, 2, 64)]);
  const backup = await backupText();
  await clearDatabase();
  await importText(`${LAMP} hall`, 'list.txt');
  await importText(backup, 'backup.json');
  const once = await storedData();
  expect(once.watches).toMatchObject([
    { name: 'Arc Lamp', variantId: '2', tags: ['hall'], check: { state: 'unopened' } },
  ]);
  await importText(backup, 'backup.json');
  expect(await storedData()).toEqual(once);
});
