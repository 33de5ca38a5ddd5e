import { describe, expect, it } from 'vitest';
import { describeAlert } from '@/lib/alerts/wording';
import { firstPageOf } from '@/lib/core/list-watch/address';
import { MAX_ROWS } from '@/lib/core/list-watch/limits';
import { MAIN_LIST } from '@/lib/core/list-watch/mark';
import { DEFAULT_LIST_RULE } from '@/lib/core/list-watch/rule';
import { HOUR } from '@/lib/core/time';
import { levelsOf, updateListWatch } from '@/lib/storage/list-watches';
import { eur, rowOf, watchingList } from './scene';

const bikes = (from, to) => Array.from({ length: to - from }, (_, n) => rowOf(`Bike ${from + n}`));
const inPages = (rows, size = 10) =>
  Array.from({ length: Math.ceil(rows.length / size) }, (_, n) => rows.slice(n * size, (n + 1) * size));
const NOTHING = { outcome: 'complete', changes: [], alerts: [] };

/** The lines of the alert for each set of rows after the first, or null where there is none. */
async function told(rule, ...runs) {
  const list = await watchingList({ rule: { ...DEFAULT_LIST_RULE, ...rule } });
  const lines = [];
  for (const rows of runs) lines.push((await list.run([rows], { wait: HOUR })).alerts[0]?.lines ?? null);
  return lines.slice(1);
}

async function changesBetween(before, after) {
  const list = await watchingList();
  await list.run([before]);
  return (await list.run([after])).changes;
}

describe('a row is known again', () => {
  const at = (url, name = 'Bike', price = 100, code = null) =>
    rowOf(name, price, { url: `https://bikes.test${url}`, code });
  const shot = (url, name, price = 100) => ({ ...at(url, name, price), image: `https://bikes.test/7.jpg?v=${price}` });

  it.each([
    ['under a new name', [at('/a-1', 'Old')], [at('/a-1', 'Renamed')]],
    ['when its code is new at each visit', [at('/a-1', 'A', 100, 'x')], [at('/a-1', 'A', 100, 'y')]],
    [
      'when its link is new at each visit',
      [at('/a?t=1', 'A'), at('/b?t=1', 'B')],
      [at('/b?t=2', 'B'), at('/a?t=2', 'A')],
    ],
    [
      'among colours that share its address',
      [at('/a', 'Red', 90), at('/a', 'Blue')],
      [at('/a', 'Blue'), at('/a', 'Red', 90)],
    ],
    ['among repeats that disagree', [at('/a', 'A', 90), at('/a', 'A')], [at('/a', 'A'), at('/a', 'A', 90)]],
    ['under another category', [at('/a', 'A'), at('/b', 'B')], [at('/used/a', 'A'), at('/b', 'B')]],
    ['when it leads to another variant', [at('/a/SW1042.1', 'A')], [at('/a/SW1042.2', 'A')]],
    ['by its picture, under a new name and address', [shot('/vest', 'Vest')], [shot('/wool-vest', 'Wool vest')]],
    ['by its number, when it is rewritten', [at('/ad/red-bike-7001123', 'Red bike')], [at('/ad/fast-7001123', 'Fast')]],
    [
      'by its UUID, when it is rewritten',
      [at('/ad/red-bike-1f0a9b3c-4c1e-4b7a-9d02-a1b2c3d4e5f6', 'Red bike')],
      [at('/ad/fast-1f0a9b3c-4c1e-4b7a-9d02-a1b2c3d4e5f6', 'Fast')],
    ],
    ['in another language', [shot('/vest', 'Vest')], [shot('/de/weste', 'Weste')]],
    ['when it is posted again', [at('/ad/70011', 'A', 90, '70011')], [at('/ad/70950', 'A', 90, '70950')]],
    ['by its name, where it has no link', [rowOf('A', 90, { url: null })], [rowOf('A', 90, { url: null })]],
  ])('%s', async (_, before, after) => {
    expect(await changesBetween(before, after)).toEqual([]);
  });

  it('and its drop is told though it was renamed', async () => {
    expect(await changesBetween([shot('/vest', 'Vest')], [shot('/wool-vest', 'Wool vest', 80)])).toEqual([
      'drop Wool vest',
    ]);
  });

  it.each([
    ['/a/SW1042.1', '/a/SW1042.2'],
    ['/4114-7-a.html#/size-l', '/4114-9-a.html#/size-s'],
    ['/a?variant=11', '/a?variant=12'],
  ])('with no drop from %s to its cheaper variant, whose own drops count', async (large, small) => {
    const runs = [at(large, 'A'), at(small, 'A', 80), at(small, 'A', 70)].map((row) => [row, at('/b', 'B')]);
    expect(await told({}, ...runs)).toEqual([null, ['A: €70.00, was €80.00']]);
  });

  it('but not by a number that is its seller’s', async () => {
    const [lamp, rug, table] = [
      ['Lamp', 49],
      ['Rug', 20],
      ['Table', 49],
    ].map(([name, price]) => at(`/shop/482913/${name}`, name, price));
    expect(await changesBetween([lamp, rug], [table, rug])).toEqual(['new Table']);
  });

  it('but not in its twin while it is still there, nor in a stranger with the same stand-in picture', async () => {
    expect(await changesBetween([at('/ad/70011')], [at('/ad/70950'), at('/ad/70011')])).toEqual(['new Bike']);
    expect(await changesBetween([shot('/vest', 'Vest')], [shot('/cap', 'Cap', 30)])).toEqual(['new Cap']);
  });

  it('but not in another of the same name', async () => {
    const before = [at('/item?id=1'), at('/item?id=2', 'Helmet')];
    expect(await changesBetween(before, [at('/item?id=3', 'Bike', 80), before[1]])).toEqual(['new Bike']);
    expect(await changesBetween([at('/1/bike'), before[1]], [at('/3/bike', 'Bike', 80), before[1]])).toEqual([
      'new Bike',
    ]);
  });
});

describe('the page limit', () => {
  it('makes no news of being raised or lowered', async () => {
    const list = await watchingList({ pageLimit: 1 });
    for (const pageLimit of [1, 3, 1, 1, 1, 5, 5]) {
      await updateListWatch(list.id, { pageLimit });
      expect(await list.run(inPages(bikes(0, 40)))).toEqual(NOTHING);
    }
  });

  it('makes none of a shuffle that brings other rows within it', async () => {
    const list = await watchingList({ pageLimit: 3 });
    for (const step of [1, 7, 11, 13, 17]) {
      const shuffled = bikes(0, 60).map((_, place, all) => all[(place * step + 5) % 60]);
      expect(await list.run(inPages(shuffled), { probe: async () => 404 })).toEqual(NOTHING);
    }
  });

  it.each([
    ['its page is gone', (url) => (url.includes('bike-2-') ? 404 : 200), ['gone Bike 2']],
    ['its page is there', () => 200, []],
    ['every page answers as if gone', () => 404, []],
    ['its page is refused', () => 403, []],
  ])('leaves it to a missing row whether it is gone: %s', async (_, probe, changes) => {
    const list = await watchingList({ pageLimit: 1 });
    await list.run(inPages(bikes(0, 30)));
    const without = inPages(bikes(0, 30).toSpliced(2, 1));
    expect(await list.run(without, { probe })).toEqual(NOTHING);
    expect((await list.run(without, { probe })).changes).toEqual(changes);
  });

  it('calls all rows new where they have pushed out the rest', async () => {
    const list = await watchingList({ pageLimit: 1 });
    await list.run(inPages(bikes(20, 40)));
    expect((await list.run(inPages(bikes(0, 40)))).changes).toHaveLength(10);
  });
});

describe('a run changes nothing', () => {
  it('where a page that had rows comes back empty, or as the first again', async () => {
    const list = await watchingList();
    await list.run(inPages(bikes(0, 20)));
    const first = [rowOf('Bike 0', 80), ...bikes(1, 10)];
    for (const second of ['no-list', 'gone', first]) {
      expect(await list.run([first, second])).toMatchObject({ outcome: 'partial', changes: [] });
    }
  });

  it('where unknown links without prices stand in the place of its products', async () => {
    const list = await watchingList();
    await list.run([bikes(0, 8)]);
    const categories = ['Helmets', 'Locks', 'Lights'].map((name) => rowOf(name, null));
    expect(await list.run([categories])).toMatchObject({ outcome: 'no-list', changes: [], alerts: [] });
  });

  it('where the shop sends it on to a wider category, but follows one that is renamed', async () => {
    const list = await watchingList();
    const moved = (title) => ({ page: { url: 'https://bikes.test/all', mark: { ...MAIN_LIST, title } } });
    await list.run([bikes(0, 10)], { page: { mark: { ...MAIN_LIST, title: 'Used bikes' } } });
    expect(await list.run([bikes(0, 16)], moved('All bikes'))).toEqual({ ...NOTHING, outcome: 'gone' });
    expect((await list.run([bikes(0, 11)], moved('Pre-loved bikes'))).changes).toEqual(['new Bike 10']);
    expect((await list.run([bikes(0, 16)], moved('Pre-loved bikes'))).changes).toHaveLength(5);
  });

  it('past the most rows', async () => {
    const list = await watchingList();
    expect((await list.run(inPages(bikes(0, MAX_ROWS + 1), 2000))).outcome).toBe('too-long');
    expect(await list.rows()).toEqual([]);
  });

  it('but says once that it keeps failing, and not for being offline', async () => {
    const list = await watchingList();
    const kinds = [];
    for (const outcome of ['offline', 'offline', 'offline', 'offline', 'blocked', 'blocked']) {
      kinds.push((await list.run([outcome])).alerts.map(({ kind }) => kind).join());
    }
    expect(kinds).toEqual(['', '', '', '', 'attention', '']);
  });
});

describe('rules', () => {
  const priced = (...prices) => prices.map((price) => [rowOf('Bike', price)]);

  it('tell by default of new rows and drops, in one alert that names the best', async () => {
    const list = await watchingList();
    await list.run([bikes(0, 6)]);
    const drops = [90, 70, 80].map((price, n) => rowOf(`Bike ${n}`, price));
    const { alerts } = await list.run([[...drops, rowOf('Bike 3', 120), rowOf('Tandem', 900), rowOf('Trike', 300)]]);
    expect(alerts.map(describeAlert)).toEqual([
      {
        title: 'Used bikes: 3 price drops, 2 new',
        message:
          'Bike 1: €70.00, was €100.00\nBike 2: €80.00, was €100.00\nNew: Trike, €300.00\nAnd 2 more at bikes.test.',
      },
    ]);
  });

  it('let small drops add up, and tell once of a price that flaps', async () => {
    expect(await told({}, ...priced(100, 99, 97.5))).toEqual([null, ['Bike: €97.50, was €100.00']]);
    expect((await told({}, ...priced(100, 95, 100, 95, 100, 90))).map(Boolean)).toEqual([
      true,
      false,
      false,
      false,
      true,
    ]);
  });

  it('see no drop in another currency, a range, a used or sold-out row, before tax or in another way of reading', async () => {
    for (const fields of [
      { price: eur(80, 'USD') },
      { isRange: true },
      { role: 'net' },
      { role: 'used' },
      { availability: 'OutOfStock' },
    ]) {
      expect(await told({}, [rowOf('Bike')], [rowOf('Bike', 80, fields)])).toEqual([null]);
    }
    const list = await watchingList();
    await list.run([[rowOf('Bike')]]);
    expect((await list.run([[rowOf('Bike', 80), rowOf('Trike')]], { via: 'tab' })).alerts).toEqual([]);
  });

  it('see the drop of a row that was used already', async () => {
    const runs = [rowOf('Bike', 100, { role: 'used' }), rowOf('Bike', 90, { role: 'used' }), rowOf('Bike', 80)];
    expect((await told({}, ...runs.map((row) => [row]))).map(Boolean)).toEqual([true, true]);
  });

  it('keep to a highest price, and tell of the first step under it', async () => {
    const lines = await told({ highestPrice: eur(300) }, ...priced(400, 301, 299, 301, 299));
    expect(lines).toEqual([null, ['Bike: €299.00, was €301.00'], null, null]);
  });

  it('keep to whole words, whatever their case and accents', async () => {
    const names = ["Men's Vélo 56cm", "Women's velo 56 cm", 'MEN velos 56 cm, broken', 'Men bike 56 cm'];
    const rule = { withWords: ['men', 'velo', '56 cm'], withoutWords: ['broken'] };
    expect(
      await told(
        rule,
        bikes(0, 1),
        names.map((name) => rowOf(name)),
      ),
    ).toEqual([["New: Men's Vélo 56cm, €100.00"]]);
  });

  it('tell of a row that is gone after two runs, and not of one that is being promoted', async () => {
    const rest = [rowOf('Bike 0'), rowOf('Bike 1', 100, { isAdvert: true })];
    expect(await told({ events: ['gone'] }, bikes(0, 3), rest, rest, rest)).toEqual([null, ['Gone: Bike 2'], null]);
  });
});

it('keeps the lowest and median price of what can be bought, only where they change', async () => {
  const list = await watchingList();
  const rows = (price) => [
    rowOf('A', price),
    rowOf('B', 50),
    rowOf('C', 90),
    rowOf('D', 5, { availability: 'OutOfStock' }),
  ];
  for (const price of [40, 40, 60]) await list.run([rows(price)]);
  expect((await levelsOf(list.id)).map(({ lowest, median }) => [lowest, median])).toEqual([
    [eur(40), eur(50)],
    [eur(50), eur(60)],
  ]);
});

it.each([
  ['/bikes?page=3&sort=new&utm_source=x', '/bikes?sort=new'],
  ['/bikes/page/2/', '/bikes/'],
  ['/bikes?add-to-cart=7&p=2', '/bikes'],
  ['/?p=12', '/?p=12'],
  ['/index.php?page=bikes', '/index.php?page=bikes'],
])('starts %s from %s', (address, first) => {
  expect(firstPageOf(`https://bikes.test${address}`)).toBe(`https://bikes.test${first}`);
});
