import { z } from 'zod';
import type { Endpoint, ModelProblem } from '@/lib/core/model';
import { type Complete, connect } from '@/lib/llm/connection';
import { attempt } from '@/lib/llm/problem';
import { instructionsFor, PRODUCT_FIELDS } from '@/lib/llm/prompt';
import { type Answer, askAbout } from '@/lib/llm/question';
import type { Remote } from '@/scripts/browser/module';
import { FORMATS, type Format } from './format-names';
import type * as probe from './probe';

export interface Trial extends probe.Effect {
  problem: ModelProblem | null;
  calls: number;
  tokens: number;
}

const pathsSchema = z.object(Object.fromEntries(PRODUCT_FIELDS.map(({ key }) => [key, z.string().nullable()])));

async function askForPaths(complete: Complete, format: Format, text: string): Promise<Answer> {
  const system = instructionsFor(PRODUCT_FIELDS, FORMATS[format], 'XPath, such as /body[1]/div[2], of the element');
  const messages = [
    { role: 'system' as const, content: system },
    { role: 'user' as const, content: text },
  ];
  const paths = Object.entries(await complete(messages, pathsSchema));
  const fromBody = (path: string): string => path.replace(/^\/html(?:\[1\])?/, '').replace(/(?<=\w)(?=\/|$)/g, '[1]');
  return Object.fromEntries(
    paths.flatMap(([field, path]) =>
      path ? [[field, { id: 0, tag: null, sent: '', isAfterGap: false, text: '', path: fromBody(path) }]] : [],
    ),
  );
}

/** Asks a model about one saved page, and measures what its answer does to the reading. */
export async function tryModel(
  page: Remote<typeof probe>,
  url: string,
  endpoint: Endpoint,
  format: Format,
): Promise<Trial> {
  const cost = { calls: 0, tokens: 0 };
  const { complete } = connect(endpoint, {
    beforeCall: async () => void cost.calls++,
    afterCall: async ({ inputTokens, outputTokens }) => {
      cost.tokens += inputTokens + outputTokens;
    },
  });
  const { value, problem } = await attempt(
    format === 'outline'
      ? askAbout(complete, await page.outline(url), PRODUCT_FIELDS)
      : askForPaths(complete, format, (await page.inputs(url)).texts[format]),
  );
  return { ...(await page.effectOf(url, value ?? {})), ...cost, problem };
}
