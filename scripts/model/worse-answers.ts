import { createHash } from 'node:crypto';
import type { OutlineLine } from '@/lib/llm/outline/text';
import { PRODUCT_FIELDS } from '@/lib/llm/prompt';
import type { Answer } from '@/lib/llm/question';

/** The same choice on every run. */
export function draw(seed: string, choices: number): number {
  return createHash('sha1').update(seed).digest().readUInt32BE() % choices;
}

/** The answer of a model that knows the product and mistakes its price. With no wrong amount at hand it finds no price. */
export function withWrongPrice({ price: _, ...rest }: Answer, wrongLines: OutlineLine[], seed: string): Answer {
  const price = wrongLines[draw(`wrong ${seed}`, wrongLines.length)];
  return price ? { ...rest, price } : rest;
}

export function randomAnswer(lines: OutlineLine[], seed: string): Answer {
  return Object.fromEntries(
    PRODUCT_FIELDS.flatMap(({ name }) => {
      const line = lines[draw(`${name} ${seed}`, lines.length)];
      return line ? [[name, line]] : [];
    }),
  );
}
