import { describe, expect, it } from 'vitest';
import { DAY } from '@/lib/core/time';
import { rowOf, watchingList } from './scene';

const advert = (serial) =>
  rowOf(`Bike ${serial}`, 100 + ((serial * 37) % 90), { url: `https://bikes.test/ad/${70_000 + serial}` });
/** The newest first. */
const adverts = (newest, count) => Array.from({ length: count }, (_, n) => advert(newest - n));

async function changesOf(pageLimit, ...runs) {
  const list = await watchingList({ pageLimit });
  const changes = [];
  for (const pages of runs) changes.push((await list.run(pages)).changes);
  return changes.slice(1);
}

describe('past the page limit', () => {
  const [first, rest] = [adverts(60, 20), adverts(40, 20)];

  it('an old advert that is moved to the front is not new, though one that waited for approval is', async () => {
    const before = first.toSpliced(2, 1);
    const after = [advert(25), advert(61), advert(58), ...before];
    expect(await changesOf(1, [before, rest], [after, rest])).toEqual([['new Bike 58', 'new Bike 61']]);
  });

  it('a row is new in front of any numbers that do not count down', async () => {
    const unordered = first.map((_, place) => first[(place * 7) % 20]);
    expect(await changesOf(1, [unordered, rest], [[advert(25), ...unordered], rest])).toEqual([['new Bike 25']]);
  });

  it.each([
    [1, []],
    [20, ['new Bike 25']],
  ])('a row in the middle of a ranking that last moved %d days ago gives %j', async (days, changes) => {
    const list = await watchingList({ pageLimit: 1 });
    const before = first.map((_, place) => first[(place * 7) % 20]);
    const ranked = before.with(3, before[4]).with(4, before[3]);
    for (const rows of [before, ranked]) await list.run([rows, rest]);
    expect((await list.run([ranked.toSpliced(12, 0, advert(25)), rest], { wait: days * DAY })).changes).toEqual(
      changes,
    );
  });

  it('a row that an order by relevance lifts to the top is new only with the highest number', async () => {
    const unordered = first.map((_, place) => first[(place * 7) % 20]);
    const churned = unordered.map((_, place) => unordered[place ^ 1]);
    const after = [advert(25), advert(61), ...churned];
    expect(await changesOf(1, [unordered, rest], [after, rest])).toEqual([['new Bike 61']]);
  });
});

describe('paging that shows one row twice in the place of another', () => {
  const [first, second] = [adverts(60, 10), adverts(50, 10)];
  const hiding = (place) => [first, second.with(place, first[9])];

  it('makes no news of the hidden row when it shows', async () => {
    expect(await changesOf(5, hiding(0), hiding(0), hiding(4), [first, second])).toEqual([[], [], []]);
  });

  it('hides no new row in front, or with the highest number', async () => {
    const after = [[advert(7), ...first], second.toSpliced(3, 0, advert(61))];
    expect(await changesOf(5, hiding(0), after)).toEqual([['new Bike 61', 'new Bike 7']]);
  });

  it('is not what a row shows that opens every page', async () => {
    const pinned = (pages) => pages.map((rows) => [advert(5), ...rows]);
    const after = pinned([[advert(7), ...first], second]);
    expect(await changesOf(5, pinned([first, second]), after)).toEqual([['new Bike 7']]);
  });

  it('casts no doubt once every row has been seen', async () => {
    const after = [first, [...second, advert(7)]];
    expect(await changesOf(5, [first, second], hiding(0), after)).toEqual([[], ['new Bike 7']]);
    expect(await changesOf(5, hiding(0), hiding(4), after)).toEqual([[], ['new Bike 7']]);
  });

  it('is not a list that "load more" makes longer', async () => {
    const longer = (...more) => [first, [...first, ...second, ...more]];
    expect(await changesOf(5, longer(), longer(advert(7)))).toEqual([['new Bike 7']]);
  });
});

describe('a page that does not say whether it has more rows', () => {
  async function silentChanges(...runs) {
    const list = await watchingList();
    const changes = [];
    for (const rows of runs) changes.push((await list.run([rows], { page: { claimsMore: undefined } })).changes);
    return changes.slice(1);
  }
  const shown = adverts(60, 24);

  it('makes no news of rows that cross its end while it keeps a round number of them', async () => {
    const [sold, added] = [
      [...shown.toSpliced(3, 1), advert(36)],
      [advert(61), ...shown.slice(0, -1)],
    ];
    expect(await silentChanges(shown, sold)).toEqual([[]]);
    expect(await silentChanges(shown, added, added, shown)).toEqual([['new Bike 61'], [], []]);
  });

  it('has no new rows on the pages that a later run finds behind it, but may have in front', async () => {
    const later = [[advert(61), ...shown.slice(0, -1)], adverts(37, 20)];
    expect(await changesOf(5, [shown], later)).toEqual([['new Bike 61']]);
  });

  it('is whole where it grows, or has any other number of rows', async () => {
    expect(await silentChanges(shown, [...shown, advert(7)])).toEqual([['new Bike 7']]);
    const [before, after] = [shown.slice(1), [...shown.slice(2), advert(7)]];
    expect((await silentChanges(before, after)).flat()).toContain('new Bike 7');
  });
});
