import { expect, it } from 'vitest';
import { differsFromGlimpse } from '@/lib/tracking/lists/run';
import { glimpseOf } from '@/lib/tracking/lists/sighting';
import { rowOf } from './scene';

const pageOf = (price, availability) => ({
  list: { rows: [rowOf('Tourer', price, { availability })] },
  next: { kind: 'none' },
});

it.each([
  ['the same offers', pageOf(100, null), false],
  ['another price', pageOf(120, 'InStock'), true],
  ['a "Sold out" that a style sheet had hidden', pageOf(100, 'OutOfStock'), true],
])('whether a fetched page with %s needs a tab', (_, fetched, needsTab) => {
  expect(differsFromGlimpse(fetched, glimpseOf(pageOf(100, 'InStock')))).toBe(needsTab);
});
