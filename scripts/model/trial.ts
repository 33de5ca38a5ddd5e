import * as z from 'zod';
import type { Endpoint, ModelProblem } from '@/lib/core/model';
import { NO_RECORD, type Score, scoreOf } from '@/lib/core/model-record';
import { type Complete, connect, type Meter } from '@/lib/llm/connection';
import type { OutlineLine } from '@/lib/llm/outline/text';
import { attempt } from '@/lib/llm/problem';
import { instructionsFor, PRODUCT_FIELDS } from '@/lib/llm/prompt';
import { type Answer, askAbout } from '@/lib/llm/question';
import { TEST_PAGES } from '@/lib/llm/test-pages';
import { passes } from '@/lib/llm/test-question';
import type { Remote } from '@/scripts/browser/module';
import { FORMATS, type Format } from './format-names';
import type * as probe from './probe';

export interface Trial extends probe.Effect {
  lines: OutlineLine[];
  answer: Answer;
  problem: ModelProblem | null;
  calls: number;
  tokens: number;
}

export const UNMETERED: Meter = { beforeCall: async () => {}, afterCall: async () => {} };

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

/** The score that the Test button would give. A page without an answer counts as missed. */
export async function takeTest(endpoint: Endpoint): Promise<Score> {
  const { complete } = connect(endpoint, UNMETERED);
  const test: boolean[] = [];
  for (const page of Object.values(TEST_PAGES)) test.push((await attempt(passes(complete, page))).value === true);
  return scoreOf({ ...NO_RECORD, test }) as Score;
}

/** Asks a model about one saved page, and measures what its answer does to the reading. */
export async function tryModel(
  page: Remote<typeof probe>,
  url: string,
  endpoint: Endpoint,
  format: Format,
  isProven: boolean,
): Promise<Trial> {
  const cost = { calls: 0, tokens: 0 };
  const { complete } = connect(endpoint, {
    beforeCall: async () => void cost.calls++,
    afterCall: async ({ inputTokens, outputTokens }) => {
      cost.tokens += inputTokens + outputTokens;
    },
  });
  const lines = await page.outline(url);
  const { value, problem } = await attempt(
    format === 'outline'
      ? askAbout(complete, lines, PRODUCT_FIELDS)
      : askForPaths(complete, format, (await page.inputs(url)).texts[format]),
  );
  const answer = value ?? {};
  return { ...(await page.effectOf(url, answer, isProven)), ...cost, lines, answer, problem };
}
