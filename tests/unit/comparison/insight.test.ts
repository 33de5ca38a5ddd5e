import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { insightOf } from '@/lib/comparison/insight';
import { money } from '@/lib/core/money/money';
import { DAY } from '@/lib/core/time';

const euros = (amount) => money(Math.round(amount * 100), 2, 'EUR');

/** Each stretch is [price, days, changes]. `unseen` days without a check follow it. */
function series(...stretches) {
  let at = Date.UTC(2025, 0, 1);
  return stretches.map(([price, days, { unseen = 0, ...changes } = {}]) => {
    const firstAt = at;
    at += (days + unseen) * DAY;
    return {
      watchId: 'lamp',
      firstAt,
      lastAt: firstAt + days * DAY,
      price: price && euros(price),
      listPrice: null,
      isRange: false,
      availability: 'InStock',
      sure: true,
      source: 'json-ld',
      ...changes,
    };
  });
}

describe('the typical price', () => {
  test('follows time, not the number of entries', () => {
    expect(insightOf(series([100, 60], [70, 1], [71, 1], [72, 1], [73, 1])).typical).toEqual(euros(100));
  });

  test('leaves out unsure and sold-out stretches', () => {
    const history = series([15, 40, { sure: false }], [20, 40, { availability: 'OutOfStock' }], [100, 5]);
    expect(insightOf(history).typical).toEqual(euros(100));
  });

  test('gives a long time without checks to nobody', () => {
    expect(insightOf(series([50, 1, { unseen: 200 }], [100, 20])).typical).toEqual(euros(100));
  });

  test('forgets what is over a year old', () => {
    expect(insightOf(series([50, 900], [100, 200])).typical).toEqual(euros(100));
  });

  test('is the one price of a single sighting, and absent without any', () => {
    expect(insightOf(series([50, 0])).typical).toEqual(euros(50));
    expect(insightOf([])).toEqual({ typical: null, verdict: null, unseenListPrice: null });
  });

  test('is a price that was seen, however its stretches are cut up', () => {
    const stretch = fc.tuple(fc.integer({ min: 1, max: 500 }), fc.integer({ min: 1, max: 90 }));
    const property = fc.property(fc.array(stretch, { minLength: 1, maxLength: 20 }), (stretches) => {
      const halves = stretches.flatMap(([price, days]) => Array(2).fill([price, days / 2]));
      const { typical } = insightOf(series(...stretches));
      expect(stretches.map(([price]) => euros(price))).toContainEqual(typical);
      expect(insightOf(series(...halves)).typical).toEqual(typical);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('the verdict', () => {
  const verdict = (...stretches) => insightOf(series(...stretches)).verdict;

  test('waits for two weeks of prices', () => {
    expect(verdict([100, 9], [50, 1])).toEqual({ kind: 'too-early', daysLeft: 4 });
    expect(verdict([100, 0, { unseen: 90 }], [50, 0])).toEqual({ kind: 'too-early', daysLeft: 7 });
    expect(verdict([100, 14])).toEqual({ kind: 'steady' });
  });

  test('places today against the typical price', () => {
    expect(verdict([100, 30], [75, 1])).toEqual({ kind: 'lowest', share: 0.25 });
    expect(verdict([60, 1], [100, 30], [75, 1])).toEqual({ kind: 'low', share: 0.25 });
    expect(verdict([60, 1, { availability: 'OutOfStock' }], [100, 30], [75, 1]).kind).toBe('low');
    expect(verdict([100, 30], [125, 1])).toEqual({ kind: 'high', share: 0.25 });
  });

  test('makes no bargain of a wobble, or of the end of a brief rise', () => {
    expect(verdict([20.03, 30], [19.98, 1])).toEqual({ kind: 'usual' });
    expect(verdict([100, 30], [150, 2], [100, 1])).toEqual({ kind: 'usual' });
  });

  test('starts afresh when the currency changes', () => {
    expect(verdict([100, 30], [80, 2, { price: money(80, 0, 'USD') }])).toEqual({ kind: 'too-early', daysLeft: 12 });
  });

  test('is withheld for an unsure or sold-out price', () => {
    expect(verdict([100, 30], [15, 1, { sure: false }])).toBeNull();
    expect(verdict([100, 30], [50, 1, { availability: 'OutOfStock' }])).toBeNull();
    expect(verdict([100, 30], [null, 1])).toBeNull();
  });
});

describe('the "was" note', () => {
  const sale = [80, 5, { listPrice: euros(150) }];

  test('names a price that was never seen', () => {
    expect(insightOf(series([100, 30], sale)).unseenListPrice).toEqual(euros(150));
  });

  test('stays silent where it was seen, or the history is short', () => {
    expect(insightOf(series([150, 1], [100, 30], sale)).unseenListPrice).toBeNull();
    expect(insightOf(series([150, 1, { sure: false }], [100, 30], sale)).unseenListPrice).toBeNull();
    expect(insightOf(series(sale)).unseenListPrice).toBeNull();
  });
});
