// Plays generated catalogues through the real walk, comparison and store, beside a model that knows what each shop did.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rowOf, watchingList } from './scene';

const RUNS = Number(process.env.CATALOGUES ?? 60);
const PAGE_SIZE = 4;
const index = fc.nat(1000);

const edit = fc.oneof(
  fc.record({ kind: fc.constant('add'), index }),
  fc.record({ kind: fc.constant('remove'), index }),
  fc.record({ kind: fc.constant('relist'), index }),
  fc.record({ kind: fc.constant('reprice'), index, factor: fc.constantFrom(0.8, 0.9, 1.1, 1.25) }),
  fc.record({ kind: fc.constant('rename'), index }),
);
const day = fc.record({
  edits: fc.array(edit, { maxLength: 3 }),
  shuffle: fc.option(fc.array(index, { minLength: 40, maxLength: 40 }), { freq: 2 }),
  repeats: fc.array(index, { maxLength: 2 }),
  adverts: fc.nat(2),
  fault: fc.oneof(
    { weight: 4, arbitrary: fc.constant(null) },
    fc.record({ page: fc.nat(2), outcome: fc.constantFrom('blocked', 'offline', 'error') }),
    fc.constant({ page: 0, outcome: 'no-list' }),
  ),
});
const history = fc.record({
  size: fc.integer({ min: 14, max: 22 }),
  hasCodes: fc.boolean(),
  days: fc.array(day, { minLength: 3, maxLength: 9 }),
});

class Catalogue {
  items = [];
  removed = [];
  serial = 0;

  constructor(size, hasCodes) {
    this.hasCodes = hasCodes;
    for (let count = 0; count < size; count++) this.apply({ kind: 'add', index: count });
  }

  apply({ kind, index, factor }) {
    const place = index % Math.max(this.items.length, 1);
    const item = this.items[place];
    if (kind === 'add')
      this.items.splice(index % (this.items.length + 1), 0, { id: this.serial++, price: 200, slug: 0 });
    if (kind === 'remove' && this.items.length > 10) this.removed.push(...this.items.splice(place, 1));
    if (kind === 'relist' && this.removed.length > 0) this.items.splice(place, 0, this.removed.pop());
    // Within bounds that need no second look.
    if (kind === 'reprice') item.price = Math.min(280, Math.max(150, Math.round(item.price * factor)));
    // Only a code can follow a row to a new address.
    if (kind === 'rename' && this.hasCodes) item.slug++;
  }

  /** What the shop serves, with all the noise that is no news. */
  pages({ repeats, adverts, fault }, date) {
    const row = ({ id, price, slug }, place) =>
      rowOf(`Bike ${id}`, price, {
        url: `https://bikes.test/ad/bike-${id}-${slug}?pos=${place}&utm_campaign=${date}`,
        code: this.hasCodes ? `c${id}` : null,
      });
    const pages = [];
    for (let start = 0; start < this.items.length; start += PAGE_SIZE) {
      const rows = this.items.slice(start, start + PAGE_SIZE).map(row);
      const again = repeats.map((repeat) => row(this.items[repeat % (start + 1)], 99));
      const paid = Array.from({ length: adverts }, (_, n) =>
        rowOf(`Advert ${date} ${start} ${n}`, 5, { isAdvert: true }),
      );
      pages.push([...paid, ...rows, ...again]);
    }
    if (fault) pages[fault.page] = fault.outcome;
    return pages;
  }

  shuffle(keys) {
    this.items = this.items
      .map((item, place) => [keys[place % keys.length], item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  }
}

/** The rules, written from the shop's side: it has the items' true ids. */
class Model {
  known = null;

  changesAfter(items) {
    const isBaseline = this.known === null;
    this.known ??= new Map();
    const changes = [];
    for (const { id, price } of items) {
      const before = this.known.get(id);
      if (!before) changes.push(`new Bike ${id}`);
      else if (before.misses >= 2) changes.push(`back Bike ${id}`);
      else if (price !== before.price) changes.push(`${price < before.price ? 'drop' : 'rise'} Bike ${id}`);
      this.known.set(id, { price, misses: -1 });
    }
    for (const [id, item] of this.known) if (++item.misses === 2) changes.push(`gone Bike ${id}`);
    return isBaseline ? [] : changes.sort();
  }
}

it('records exactly what a shop did, and sums each run up in one alert', async () => {
  const kinds = new Set();
  const property = fc.asyncProperty(history, async ({ size, hasCodes, days }) => {
    const rule = { events: ['change'], highestPrice: null, withWords: [], withoutWords: [] };
    const [list, shop, model] = [
      await watchingList({ pageLimit: 20, rule }),
      new Catalogue(size, hasCodes),
      new Model(),
    ];
    for (const [date, today] of days.entries()) {
      for (const change of today.edits) shop.apply(change);
      if (today.shuffle) shop.shuffle(today.shuffle);
      const before = await list.rows();
      // Repeats in the baseline may hide rows, which would cast doubt on later arrivals.
      const repeats = model.known ? today.repeats : [];
      const { changes, alerts } = await list.run(shop.pages({ ...today, repeats }, date));
      const expected = today.fault ? [] : model.changesAfter(shop.items);
      expect(changes).toEqual(expected);
      expect(alerts.filter(({ kind }) => kind === 'list')).toHaveLength(Math.min(expected.length, 1));
      if (today.fault) expect(await list.rows()).toEqual(before);
      for (const change of changes) kinds.add(change.split(' ')[0]);
    }
  });
  await fc.assert(property, { seed: 15, numRuns: RUNS });
  expect([...kinds].sort()).toEqual(['back', 'drop', 'gone', 'new', 'rise']);
}, 600_000);

it('takes no row for new or gone that only crossed the page limit, and misses none that came in front', async () => {
  const WINDOW = 3 * PAGE_SIZE;
  const kinds = new Set();
  const property = fc.asyncProperty(history, async ({ size, hasCodes, days }) => {
    const [list, shop] = [await watchingList({ pageLimit: 3 }), new Catalogue(size, hasCodes)];
    const probe = async (url) => (shop.items.some(({ id }) => url.includes(`bike-${id}-`)) ? 200 : 404);
    let last = null;
    for (const [date, today] of days.entries()) {
      // A row that the shop itself brings forward from past the limit cannot be told from a new one.
      for (const change of today.edits) if (change.kind !== 'relist') shop.apply(change);
      const { changes } = await list.run(shop.pages(today, date), { probe });
      if (today.fault) {
        expect(changes).toEqual([]);
        continue;
      }
      const ids = shop.items.map(({ id }) => id);
      const idsOf = (kind) =>
        changes.filter((change) => change.startsWith(kind)).map((change) => Number(change.split(' ')[2]));
      for (const id of idsOf('gone')) expect(ids).not.toContain(id);
      expect(idsOf('back')).toEqual([]);
      for (const id of idsOf('new')) expect(id).toBeGreaterThanOrEqual(last.serial);
      const shown = ids.slice(0, WINDOW);
      const kept = shown.filter((id) => last?.shown.includes(id));
      if (kept.length >= WINDOW / 2) {
        const inFront = shown.slice(0, shown.indexOf(kept.at(-1))).filter((id) => id >= last.serial);
        expect(idsOf('new')).toEqual(expect.arrayContaining(inFront));
      }
      last = { serial: shop.serial, shown };
      for (const change of changes) kinds.add(change.split(' ')[0]);
    }
  });
  await fc.assert(property, { seed: 15, numRuns: RUNS });
  expect([...kinds].sort()).toEqual(['drop', 'gone', 'new', 'rise']);
}, 600_000);
