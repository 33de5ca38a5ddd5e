import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '@/lib/alerts/judge';
import { NO_ALERT_MEMORY } from '@/lib/core/blanks';
import { NO_HISTORY, summaryWith } from '@/lib/core/history';
import { money, toNumber } from '@/lib/core/money/money';
import { DAY } from '@/lib/core/time';

const RUNS = { seed: 4, numRuns: 400 };
const cents = fc.integer({ min: 9_000, max: 11_000 });
const euros = (amount, currency = 'EUR') => money(amount, 2, currency);
const centsOf = (amount) => Math.round(toNumber(amount) * 100);
const entryOf = (amount, more) => ({
  price: euros(amount),
  sure: true,
  isRange: false,
  availability: 'InStock',
  ...more,
});

const rules = fc.oneof(
  fc.constantFrom({ kind: 'default' }, { kind: 'lowest' }, { kind: 'any' }),
  cents.map((amount) => ({ kind: 'target', target: euros(amount) })),
  fc.integer({ min: 1, max: 15 }).map((percent) => ({ kind: 'percent', percent })),
);
const entries = fc.array(
  fc.record({
    price: fc.option(fc.tuple(cents, fc.constantFrom('EUR', 'EUR', 'EUR', 'USD')).map((parts) => euros(...parts))),
    sure: fc.constantFrom(true, true, false),
    isRange: fc.constantFrom(false, false, false, true),
    availability: fc.constantFrom('InStock', 'InStock', 'OutOfStock', null),
  }),
  { maxLength: 30 },
);

/** The news that each entry gives. */
function play(rule, history) {
  let watch = { rule, alertMemory: NO_ALERT_MEMORY, summary: NO_HISTORY };
  return history.map((seen) => {
    const entry = { lastAt: 0, ...seen };
    const { news, memory } = judge(watch, entry, null);
    watch = { rule, alertMemory: memory, summary: summaryWith(watch.summary, entry) };
    return news;
  });
}

const holds = (...parts) => fc.assert(fc.property(...parts), RUNS);

test('reading the same thing twice never alerts twice', () => {
  holds(rules, entries, (rule, history) => {
    const twice = play(
      rule,
      history.flatMap((entry) => [entry, entry]),
    );
    expect(twice).toEqual(play(rule, history).flatMap((news) => [news, []]));
  });
});

test('an announced price is sure, can be paid, and is compared in its own currency', () => {
  holds(rules, entries, (rule, history) => {
    play(rule, history).forEach((news, index) => {
      expect(news.length).toBeLessThanOrEqual(1);
      for (const { price, previous } of news.filter((item) => item.price)) {
        expect(history[index]).toMatchObject({ price, sure: true });
        expect(history[index].availability).not.toBe('OutOfStock');
        expect((previous ?? price).currency).toBe(price.currency);
      }
    });
  });
});

test('unsure readings never change which sure ones alert', () => {
  holds(rules, fc.array(fc.tuple(cents, cents)), (rule, pairs) => {
    const mixed = play(
      rule,
      pairs.flatMap(([sure, unsure]) => [entryOf(sure), entryOf(unsure, { sure: false })]),
    );
    expect(mixed.filter((_, index) => index % 2 === 0)).toEqual(
      play(
        rule,
        pairs.map(([sure]) => entryOf(sure)),
      ),
    );
  });
});

test('a percent rule alerts exactly when the price is that far under the last one told, or a lasting one since', () => {
  holds(fc.integer({ min: 1, max: 15 }), fc.array(cents), (percent, prices) => {
    let since = 0;
    const daily = prices.map((price, day) => entryOf(price, { lastAt: day * DAY }));
    play({ kind: 'percent', percent }, daily).forEach((news, index) => {
      const lasting = prices.slice(since + 1, index + 1).map((price, at) => Math.min(price, prices[since + at]));
      expect(news.length > 0).toBe(prices[index] * 100 <= Math.max(prices[since], ...lasting) * (100 - percent));
      if (news.length > 0) since = index;
    });
  });
});

test('a target alerts exactly at each new low since it was last missed by a tenth', () => {
  holds(cents, fc.array(cents), (target, prices) => {
    play(
      { kind: 'target', target: euros(target) },
      prices.map((price) => entryOf(price)),
    ).forEach((news, index) => {
      const earlier = prices.slice(0, index);
      const stay = earlier.slice(earlier.findLastIndex((price) => price * 10 >= target * 11) + 1);
      const isDue = prices[index] <= target && stay.every((price) => prices[index] < price);
      expect(news.map(({ price }) => centsOf(price))).toEqual(isDue ? [prices[index]] : []);
    });
  });
});

test('each return to stock in one currency alerts once, whatever the rule', () => {
  holds(rules, entries, (rule, all) => {
    // Only a page that is sold out enters the history without a price.
    const inEuros = all.filter(({ price, availability }) =>
      price ? price.currency === 'EUR' : availability === 'OutOfStock',
    );
    const history = inEuros.map((entry, day) => ({ ...entry, firstAt: day * DAY, lastAt: day * DAY }));
    const known = history.map(({ availability }) => availability).filter(Boolean);
    const returns = known.filter((stock, index) => stock === 'InStock' && known[index - 1] === 'OutOfStock');
    expect(
      play(rule, history)
        .flat()
        .filter(({ kind }) => kind === 'restock'),
    ).toHaveLength(returns.length);
  });
});
