import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { changesIn } from '@/lib/core/list-watch/row';
import { DEFAULT_LIST_RULE } from '@/lib/core/list-watch/rule';
import { levelsOf, updateListWatch } from '@/lib/storage/list-watches';
import { listHandlers } from '@/lib/tracking/lists/handlers';
import { listStateOf } from '@/lib/tracking/lists/health';
import { shiftedAmong } from '@/lib/tracking/lists/shift';
import { eur, rowOf, watchingList } from './scene';

const PRICES = [140, 95, 310, 120, 260, 180, 75, 220, 405, 160, 88, 199];
/** `change` gives the fields in which a row differs from the usual. */
const bikes = (change = () => ({})) => PRICES.map((price, n) => rowOf(`Bike ${n}`, price, change(price, n)));
const times = (factor, currency) => bikes((price) => ({ price: eur(price * factor, currency) }));
const others = (count, name = 'Trike') => Array.from({ length: count }, (_, n) => rowOf(`${name} ${n}`));

/** What the alert of each run after the first counts, or null where there is none. */
async function told(...runs) {
  const list = await watchingList();
  const titles = [];
  for (const rows of runs) titles.push((await list.run([rows])).alerts[0]?.title.replace('Used bikes: ', '') ?? null);
  return titles.slice(1);
}

describe('prices that fall together', () => {
  it.each([
    ['without tax', times(1 / 1.2)],
    ['without two rates of tax', bikes((price, n) => ({ price: eur(price / (n % 4 ? 1.07 : 1.19)) }))],
    ['without a fee', bikes((price) => ({ price: eur((price - 0.7) / 1.05) }))],
    ['converted, and rounded up', bikes((price) => ({ price: eur(Math.ceil(price * 0.73)) }))],
    ['where only some sellers are converted', bikes((price, n) => (n % 3 ? {} : { price: eur(price * 0.975) }))],
  ])('are no drops: %s', async (_, after) => {
    expect(await told(bikes(), after)).toEqual([null]);
  });

  it('are no drops where the former prices fall too, nor without a tax of 25%', async () => {
    const outlet = (factor) => bikes((price) => ({ price: eur(price * factor), listPrice: eur(1.2 * price * factor) }));
    expect(await told(outlet(1), outlet(1 / 1.2))).toEqual([null]);
    for (const currency of ['SEK', 'EUR']) expect(await told(times(1, currency), times(0.8, currency))).toEqual([null]);
    expect(await told(times(1, 'GBP'), times(0.8, 'GBP'))).toEqual(['12 price drops']);
  });

  it.each([
    ['beside their old prices', bikes((price) => ({ price: eur(price / 1.2), listPrice: eur(price) })), 12],
    ['by a round percentage', times(0.85), 12],
    ['in one brand', bikes((price, n) => (n < 4 ? { price: eur(price * 0.88) } : {})), 4],
    ['each by its own amount', bikes((price, n) => ({ price: eur(price * (0.96 - 0.03 * n)) })), 12],
  ])('are a sale %s', async (_, after, count) => {
    expect(await told(bikes(), after)).toEqual([`${count} price drops`]);
  });

  it('are a sale under a recommended price that stays', async () => {
    const outlet = (factor) => bikes((price) => ({ price: eur(price * factor), listPrice: eur(1.5 * price) }));
    expect(await told(outlet(1), outlet(0.88))).toEqual(['12 price drops']);
  });

  it('are no drops where small ones are rounded to whole units', async () => {
    expect(await told([...bikes(), rowOf('Bell', 5)], [...times(1 / 1.2), rowOf('Bell', 4)])).toEqual([null]);
  });

  it('hide no deeper drop, then or later', async () => {
    const net = (cut) => bikes((price, n) => ({ price: eur((price / 1.2) * (n < cut ? 0.9 : 1)) }));
    expect(await told(bikes(), net(1), net(2))).toEqual(['1 price drop', '1 price drop']);
  });

  it('are known for any prices, at the usual rates of tax', () => {
    const cents = fc.uniqueArray(fc.integer({ min: 500, max: 500_000 }), { minLength: 3, maxLength: 40 });
    const property = fc.property(cents, fc.constantFrom(7, 8.1, 10, 15, 19, 20, 21, 22, 23, 24, 27), (all, rate) => {
      const rowsAt = (factor) => all.map((amount) => ({ price: eur((amount / 100) * factor) }));
      expect(shiftedAmong(rowsAt(100 / (100 + rate)), rowsAt(1)).size).toBe(all.length);
    });
    fc.assert(property, { seed: 15 });
  });
});

describe('a list that comes back from other prices', () => {
  const cheaper = bikes().with(3, rowOf('Bike 3', 108));

  it.each([
    ['another currency', times(1.37, 'CAD')],
    ['prices before tax', times(1 / 1.2)],
    ['prices that say they are before tax', bikes((price) => ({ price: eur(price / 1.2), role: 'net' }))],
  ])('tells of a drop that came during %s, and forgets the rest', async (_, detour) => {
    const list = await watchingList();
    for (const rows of [bikes(), detour, detour]) expect((await list.run([rows])).alerts).toEqual([]);
    expect((await list.run([cheaper])).alerts).toMatchObject([{ lines: ['Bike 3: €108.00, was €120.00'] }]);
    expect(changesIn(await list.rows())).toHaveLength(1);
    const [first, ...later] = await levelsOf(list.id);
    expect(later.map(({ lowest }) => lowest)).toEqual([first.lowest]);
  });

  it('does not tell again of one that it told meanwhile', async () => {
    const abroad = times(1.37, 'CAD');
    const cut = abroad.with(3, rowOf('Bike 3', 0, { price: eur(148, 'CAD') }));
    expect(await told(bikes(), abroad, cut, cheaper)).toEqual([null, '1 price drop', null]);
  });
});

describe('a row that is sold out', () => {
  const [on, out] = [{}, { availability: 'OutOfStock' }].map((fields) => (price) => [rowOf('Bike', price, fields)]);

  it.each([80, 90])('has its drop told once, when it is back at %d', async (price) => {
    const list = await watchingList();
    for (const rows of [on(100), out(100), out(80)]) expect((await list.run([rows])).alerts).toEqual([]);
    expect((await list.run([on(price)])).alerts[0].lines).toEqual([`Bike: €${price}.00, was €100.00`]);
    for (const rows of [out(price), on(price)]) expect((await list.run([rows])).alerts).toEqual([]);
  });

  it.each([80, 150])('is no news when it is back at its old price after showing %d', async (price) => {
    expect(await told(on(100), out(price), out(price), out(price), on(100))).toEqual([null, null, null, null]);
  });
});

describe('rows that turn up', () => {
  it('are not new where much of the list left and came back together, unless they are cheaper', async () => {
    const few = bikes().slice(0, 4);
    expect(await told(bikes(), few, few, bikes())).toEqual([null, null, null]);
    expect((await told(bikes(), few, few, bikes().with(9, rowOf('Bike 9', 120)))).at(-1)).toBe('1 back');
  });

  const trike = (availability, price = 90) => [...bikes(), rowOf('Trike', price, { availability })];

  it('are new only once they can be bought', async () => {
    const [out, on] = [trike('OutOfStock'), trike('InStock', 80)];
    expect(await told(bikes(), out, out, on, out, on)).toEqual([null, null, '1 new', null, null]);
    expect(await told(on, bikes(), bikes(), out, on)).toEqual([null, null, null, '1 new']);
    expect(await told(out, trike('InStock'))).toEqual([null]);
  });

  it('are told at once, as sold out, to a user who asks for any change', async () => {
    const list = await watchingList({ rule: { ...DEFAULT_LIST_RULE, events: ['change'] } });
    await list.run([bikes()]);
    expect((await list.run([trike('OutOfStock')])).alerts[0].lines).toEqual(['New but sold out: Trike']);
  });

  it('are told as back where they left one by one', async () => {
    const dwindling = [12, 10, 8, 6, 6].map((count) => bikes().slice(0, count));
    expect((await told(...dwindling, bikes())).at(-1)).toBe('6 back');
  });

  it('are not new as the colours of a known product, though a further colour is', async () => {
    const tee = (query) => rowOf(`Tee ${query}`, 30, { url: `https://bikes.test/products/tee${query}` });
    const colours = [tee('?variant=11'), tee('?variant=12')];
    expect(await told([tee('')], colours)).toEqual([null]);
    expect(await told(colours, [...colours, tee('?variant=13')])).toEqual(['1 new']);
  });

  it('are not new when posted again a little dearer, or when the whole shop has moved', async () => {
    const again = (price) => bikes().with(0, rowOf('Bike 0', price, { url: 'https://bikes.test/ad/70950' }));
    expect(await told(bikes(), again(150))).toEqual([null]);
    expect(await told(bikes(), again(250))).toEqual(['1 new']);
    const moved = bikes((price, n) => ({ url: `https://bikes.test/products/b${n}`, price: eur(price - (n ? 0 : 9)) }));
    expect(await told(bikes(), [...moved, rowOf('Trike')])).toEqual(['1 new']);
  });

  it('are new when posted again for less, though every link has a parameter that is new at each visit', async () => {
    const visit = (token) => bikes((_, n) => ({ url: `https://bikes.test/ad/7000${n}?visit=${token}` }));
    const again = rowOf('Bike 0', 90, { url: 'https://bikes.test/ad/70950?visit=b' });
    expect(await told(visit('a'), visit('b').with(0, again))).toEqual(['1 new']);
  });

  it('have dropped when posted again for less with their picture, where adverts are numbered as they come', async () => {
    const advert = (number, n) => ({
      url: `https://bikes.test/ad/${number}`,
      image: `https://bikes.test/5512${n}.jpg`,
    });
    const again = (rows) => [rowOf('Bike 4', 200, advert(70950, 4)), ...rows.toSpliced(4, 1)];
    const [newestFirst, byMerit] = [(n) => 70100 - n, (n) => 70100 + ((n * 7) % 12)].map((numberOf) =>
      bikes((_, n) => advert(numberOf(n), n)),
    );
    expect(await told(newestFirst, again(newestFirst))).toEqual(['1 price drop']);
    const withoutPhoto = (rows) =>
      rows.map((row) => (row.name === 'Bike 4' ? { ...row, image: 'https://bikes.test/none.jpg' } : row));
    expect(await told(withoutPhoto(newestFirst), withoutPhoto(again(newestFirst)))).toEqual([null]);
    expect(await told(byMerit, again(byMerit))).toEqual([null]);
  });

  it('are not new when posted again with a word more, at the same price', async () => {
    const again = (name, price) => bikes().with(0, rowOf(name, price));
    expect(await told(bikes(), again('Bike 0 URGENT', 140))).toEqual([null]);
    expect(await told(bikes(), again('Bike 0 Carbon', 390))).toEqual(['1 new']);
    expect(await told(bikes(), again('Trike 0', 140))).toEqual(['1 new']);
  });

  it.each([
    ['are not new far down a ranking', bikes(), 8, []],
    ['are new at the top of a ranking', bikes(), 1, ['new Trike']],
    ['are new anywhere in the order of price', bikes(() => ({ price: eur(100) })), 8, ['new Trike']],
  ])('%s that goes on past the page limit', async (_, rows, place, changes) => {
    const list = await watchingList({ pageLimit: 1 });
    await list.run([rows, others(3)]);
    const swapped = rows.with(4, rows[5]).with(5, rows[4]).toSpliced(place, 0, rowOf('Trike'));
    expect((await list.run([swapped, others(3)])).changes).toEqual(changes);
  });
});

describe('a list whose filter is lost', () => {
  it.each([
    ['has mostly rows of another kind', [[...bikes(), ...others(20)]], 5],
    ['is many times as long', [[...bikes(), ...others(40, 'Bike No.')]], 5],
    ['has only other rows as far as its page limit', [others(12), bikes()], 1],
  ])('asks once for a look where it %s, and goes on once it is mended', async (_, catalogue, pageLimit) => {
    const list = await watchingList({ pageLimit });
    const kinds = async (pages) => (await list.run(pages)).alerts.map(({ kind }) => kind);
    await list.run([bikes()]);
    for (const told of [['attention'], [], []]) expect(await kinds(catalogue)).toEqual(told);
    for (const _ of [1, 2]) expect(await kinds([bikes()])).toEqual([]);
    expect((await list.run([[rowOf('Gravel Bike'), ...bikes()]])).changes).toEqual(['new Gravel Bike']);
  });

  const catalogue = (price, count = 40) => [
    ...bikes().with(0, rowOf('Bike 0', price)),
    ...others(count).with(0, rowOf('Trike 0', price)),
  ];

  it('tells only of its own rows while it stays lost, and not of the others as they go', async () => {
    const list = await watchingList({ rule: { ...DEFAULT_LIST_RULE, events: ['change'] } });
    for (const rows of [bikes(), catalogue(140)]) await list.run([rows]);
    expect((await list.run([catalogue(120, 41)])).alerts).toMatchObject([{ lines: ['Bike 0: €120.00, was €140.00'] }]);
    expect(listStateOf(await list.watch())).toBe('lost-filter');
    for (const _ of [1, 2]) expect((await list.run([catalogue(120).slice(0, 12)])).alerts).toEqual([]);
    expect(listStateOf(await list.watch())).toBe('ok');
    expect((await list.run([catalogue(110).with(0, rowOf('Bike 0', 120))])).alerts).toMatchObject([
      { kind: 'attention' },
    ]);
  });

  it("keeps the catalogue's prices out of its lowest and median", async () => {
    const list = await watchingList();
    for (const rows of [bikes(), [...catalogue(140), rowOf('Bell', 5)]]) await list.run([rows]);
    expect((await list.watch()).lastRun).toMatchObject({ hasLostFilter: true, lowest: eur(75), median: eur(160) });
  });

  it('tells of all its rows once the user says that they belong', async () => {
    const list = await watchingList();
    for (const rows of [bikes(), catalogue(140)]) await list.run([rows]);
    await listHandlers.acceptStrays.run({ id: list.id });
    expect((await list.run([catalogue(120, 41)])).alerts).toMatchObject([
      { title: 'Used bikes: 2 price drops, 1 new' },
    ]);
  });

  it('still tells of a new row that belongs', async () => {
    const list = await watchingList();
    const catalogue = [...bikes(), ...others(20), rowOf('Gravel Bike')];
    await list.run([bikes()]);
    expect((await list.run([catalogue])).changes).toEqual(['new Gravel Bike']);
  });

  it('is not one whose page limit was raised', async () => {
    const list = await watchingList({ pageLimit: 1 });
    const pages = [bikes(), others(40)];
    await list.run(pages);
    await updateListWatch(list.id, { pageLimit: 2 });
    expect(await list.run(pages)).toEqual({ outcome: 'complete', changes: [], alerts: [] });
  });

  it('is not one whose name says nothing of its rows', async () => {
    const list = await watchingList({ name: 'New arrivals' });
    const season = [...bikes(), ...others(20)];
    await list.run([bikes()]);
    expect((await list.run([season])).alerts).toMatchObject([{ title: 'New arrivals: 20 new' }]);
  });
});
