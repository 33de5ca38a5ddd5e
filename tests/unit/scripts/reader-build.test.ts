import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { PHRASES } from '@/lib/readers/visible/phrases';
import { pack, UNPACK } from '@/scripts/reader-build';

test('packing loses no phrase of any language', () => {
  const unpack = runInNewContext(UNPACK);
  expect(pack('sample|sale')).toBe('AsaleCmple');
  for (const phrases of Object.values(PHRASES)) {
    expect(unpack(pack(phrases)).split('|')).toEqual(phrases.split('|').sort());
  }
});
