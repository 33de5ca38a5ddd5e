import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEFAULT_LIST_RULE } from '@/lib/core/list-watch/rule';
import { DAY } from '@/lib/core/time';
import { eur, rowOf, watchingList } from './scene';

const PAGE = 10;
const HIGHEST_PRICE = 5000;
const RULE = { ...DEFAULT_LIST_RULE, highestPrice: eur(HIGHEST_PRICE) };

/** Classified adverts, the newest first. Every third costs more than the user wants to hear of. */
function boardOf(count) {
  let serial = 0;
  const board = {
    rows: [],
    post(count) {
      for (const end = serial + count; serial < end; serial++) {
        const price = (serial % 3 ? 100 : HIGHEST_PRICE + 100) + ((serial * 37) % 1000);
        board.rows.unshift(rowOf(`Bike ${serial}`, price, { url: `https://bikes.test/ad/${70_000 + serial}` }));
      }
    },
    /** Adverts that are posted during the reading push the end of one page onto the next. */
    read(meanwhile = 0) {
      const pages = [board.rows.slice(0, PAGE)];
      board.post(meanwhile);
      for (let from = PAGE; from < board.rows.length; from += PAGE) pages.push(board.rows.slice(from, from + PAGE));
      return pages;
    },
  };
  board.post(count);
  return board;
}

const CHECK = fc.record({
  posted: fc.integer({ min: 1, max: 30 }),
  sold: fc.uniqueArray(fc.nat(20), { maxLength: 8 }),
  betweenLooks: fc.integer({ min: 1, max: 4 }),
});

it.each([
  ['fits its page limit', 50, 0],
  ['fits its page limit, and moves while it is read', 50, 1],
  ['goes on past its page limit', 3, 0],
  ['goes on past its page limit, and moves while it is read', 3, 1],
])('tells once of each new advert, with news at every look, in a list that %s', async (_, pageLimit, meanwhile) => {
  const property = fc.asyncProperty(fc.array(CHECK, { minLength: 2, maxLength: 5 }), async (checks) => {
    const [board, list] = [boardOf(60), await watchingList({ pageLimit, rule: RULE })];
    const old = new Set(board.rows);
    await list.run(board.read(meanwhile));
    const [shown, told] = [new Set(), []];
    for (const { posted, sold, betweenLooks } of checks) {
      board.rows = board.rows.filter((_, place) => !sold.includes(place));
      board.post(posted);
      let pages = board.read(meanwhile);
      const first = new Set(pages.slice(0, pageLimit).flat());
      let look = await list.look(pages, { wait: DAY });
      if (look.outcome === 'rechecking') {
        board.post(betweenLooks);
        pages = board.read(meanwhile);
        look = await list.look(pages);
      }
      expect(look.outcome).toBe('complete');
      told.push(...look.changes.filter((change) => /^(new|back)/.test(change)));
      for (const row of pages.slice(0, pageLimit).flat()) if (first.has(row) && !old.has(row)) shown.add(row);
      // No check can tell these from old ones, should they move up.
      for (const row of pages.slice(pageLimit).flat()) old.add(row);
    }
    const isWanted = (change) => Number(change.split(' ').at(-1)) % 3 > 0;
    const expected = [...shown].map(({ name }) => `new ${name}`);
    expect(told.filter(isWanted).sort()).toEqual(expected.filter(isWanted).sort());
  });
  await fc.assert(property, { seed: 3, numRuns: 12 });
});

it('ends the check of such a list even where every further look comes late', async () => {
  const [board, list] = [boardOf(20), await watchingList()];
  await list.run(board.read());
  const outcomes = [];
  for (const _ of [1, 2, 3]) {
    board.post(1);
    outcomes.push((await list.look(board.read())).outcome);
    await list.look(['error']);
  }
  expect(outcomes).toEqual(['rechecking', 'rechecking', 'complete']);
});

it('tells of new adverts without numbers in front of the few that are left, where those stay together', async () => {
  const named = (name, count) =>
    Array.from({ length: count }, (_, n) => rowOf(`${name} ${n}`, name.length + ((n * 37) % 90)));
  const [list, bikes, rest] = [await watchingList({ pageLimit: 1 }), named('Bike', 12), named('Tandem', 3)];
  await list.run([bikes, rest]);
  expect((await list.run([[...named('Bike No.', 8), ...bikes.slice(6, 10)], rest])).changes).toHaveLength(8);
});
