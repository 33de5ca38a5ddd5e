import { expect, test } from 'vitest';
import { optionNameOf } from '@/lib/alerts/option-name';
import { speakEnglish } from '../strings';

const picked = (traits) => ({ locators: ['.price'], ...traits });
const rows = [{ selectors: ['tr'], names: ['Double', 'With breakfast'] }];

test.each([
  [{}, null],
  [{ variant: '44 / Black' }, '44 / Black'],
  [{ pick: { source: 'json-ld' } }, null],
  [{ pick: picked({ kinds: [] }) }, null],
  [{ pick: picked({ rows, kinds: ['member'] }) }, 'Double · With breakfast'],
  [{ variant: 'May', pick: picked({ rows }) }, 'May · Double · With breakfast'],
  [{ pick: picked({ kinds: ['net'] }) }, 'Before tax'],
  [{ variant: '1 kg', pick: picked({ kinds: ['member'] }) }, '1 kg · Member or conditional price'],
  [{ pick: picked({ kinds: ['instalment'] }) }, 'Instalment'],
  [{ pick: picked({ kinds: ['instalment'] }), period: 'month' }, null],
])('a watch with %j follows %j', (fields, name) => {
  speakEnglish();
  expect(optionNameOf({ variant: null, pick: null, period: null, ...fields })).toBe(name);
});
