import fc from 'fast-check';
import { expect, it } from 'vitest';
import { estimateTokens, splitOutline } from '@/lib/llm/outline/text';
import { ModelError } from '@/lib/llm/problem';
import { ownFields, PRODUCT_FIELDS } from '@/lib/llm/prompt';
import { askAbout } from '@/lib/llm/question';

const outlineOf = (texts) =>
  texts.map((text, index) => ({ id: index + 1, tag: null, sent: text, text, path: `/p[${index + 1}]` }));
const filler = (count) => Array.from({ length: count }, () => 'Some words about the lamp and how it is made.');

/** A model that finds lines by their text, and whose context holds `limit` characters. */
function modelThatFinds(texts, limit = Number.POSITIVE_INFINITY) {
  const seen = [];
  const complete = async ([, { content }], schema) => {
    if (content.length > limit) throw new ModelError({ kind: 'context' });
    seen.push(content);
    const idOf = (text) => new RegExp(`^(\\d+) ${text}`, 'm').exec(content)?.[1];
    return schema.parse(Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, idOf(text) ?? null])));
  };
  return { complete, seen };
}

it('asks about a long outline in parts, and the earliest answer for each field stands', async () => {
  const { complete, seen } = modelThatFinds({ name: 'Arc Lamp', price: 'EUR' });
  const outline = outlineOf(['Arc Lamp', ...filler(200), 'EUR 64', ...filler(200), 'EUR 12', 'Arc Lamp']);
  const answer = await askAbout(complete, outline, PRODUCT_FIELDS);
  expect(seen).toHaveLength(3);
  expect(answer).toEqual({ name: outline[0], price: outline[201] });
});

it('stops paying once every field is found, and after four parts at most', async () => {
  const fields = ownFields([{ name: 'Material', description: '' }]);
  const found = modelThatFinds({ field1: 'Oak' });
  expect((await askAbout(found.complete, outlineOf(['Oak', ...filler(900)]), fields)).Material.text).toBe('Oak');
  expect(found.seen).toHaveLength(1);

  const missing = modelThatFinds({ field1: 'Oak' });
  expect(await askAbout(missing.complete, outlineOf(filler(3000)), fields)).toEqual({});
  expect(missing.seen).toHaveLength(4);
});

it('halves a part that exceeds the context, but not for ever', async () => {
  const outline = outlineOf(['Arc Lamp', ...filler(60), 'EUR 64']);
  const answer = await askAbout(
    modelThatFinds({ name: 'Arc Lamp', price: 'EUR' }, 1000).complete,
    outline,
    PRODUCT_FIELDS,
  );
  expect([answer.name.text, answer.price.text]).toEqual(['Arc Lamp', 'EUR 64']);
  await expect(askAbout(modelThatFinds({}, 10).complete, outline, PRODUCT_FIELDS)).rejects.toThrow('context');
});

it('yields only lines of the outline, whatever the model says', async () => {
  const outline = outlineOf(['Arc Lamp', 'EUR 64', 'In stock']);
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.integer({ min: -2, max: 6 }), fc.jsonValue()), async (price) => {
      const answer = await askAbout(async (_, schema) => schema.parse({ name: 1, price }), outline, PRODUCT_FIELDS);
      expect(answer.name).toBe(outline[0]);
      expect([...outline, undefined]).toContain(answer.price);
    }),
    { seed: 5 },
  );
});

it('splits an outline within the budget, and loses no line', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ maxLength: 60 })), (texts) => {
      const parts = splitOutline(outlineOf(texts), 40);
      expect(parts.flat()).toEqual(outlineOf(texts));
      for (const part of parts)
        expect(part.reduce((sum, { text }) => sum + estimateTokens(text), 0)).toBeLessThan(40.001);
    }),
    { seed: 5 },
  );
});
