import { afterEach, expect, it, vi } from 'vitest';
import { completeBuiltIn } from '@/lib/llm/built-in-connection';
import { attempt } from '@/lib/llm/problem';
import { PRODUCT_FIELDS } from '@/lib/llm/prompt';
import { askAbout } from '@/lib/llm/question';
import { outlineOfTest } from '@/lib/llm/test-pages';
import { installBuiltInModel } from '@/tests/shop/built-in-model';

const meter = { beforeCall: vi.fn(), afterCall: vi.fn() };
const ask = (lines) => attempt(askAbout(completeBuiltIn(meter), outlineOfTest({ lines }), PRODUCT_FIELDS));
afterEach(() => {
  delete globalThis.LanguageModel;
  meter.beforeCall.mockClear();
});

it('asks under a schema, in a session of its own that it closes', async () => {
  installBuiltInModel('available');
  expect((await ask(['<h1>Arc Lamp', '$64.00'])).value.price.text).toBe('$64.00');
  expect(LanguageModel.asked).toMatchObject([
    { system: expect.stringContaining('product page'), input: '1 <h1>Arc Lamp\n2 $64.00', schema: { type: 'object' } },
  ]);
  expect([LanguageModel.open, meter.beforeCall.mock.calls.length]).toEqual([0, 1]);
});

it('halves a question that is too long for it', async () => {
  installBuiltInModel('available');
  const { value } = await ask([
    '<h1>Arc Lamp',
    ...Array(100).fill('Some words about the lamp and its shade.'),
    '$64.00',
  ]);
  expect([value.name.id, value.price.id, LanguageModel.open]).toEqual([1, 102, 0]);
});

it.each([
  ['has none', () => {}],
  ['has not downloaded it', () => installBuiltInModel('downloadable')],
])('starts no download and counts no call where the browser %s', async (_, arrange) => {
  arrange();
  expect((await ask(['<h1>Arc Lamp'])).problem).toEqual({ kind: 'notDownloaded' });
  expect(meter.beforeCall).not.toHaveBeenCalled();
});
