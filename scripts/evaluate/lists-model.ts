import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import * as z from 'zod';
import { type Complete, connect } from '@/lib/llm/connection';
import { attempt } from '@/lib/llm/problem';
import { idRecordsSchema, pathsOfIds, recordMessages } from '@/lib/llm/records';
import { loadModule } from '@/scripts/browser/module';
import type { RecordScore } from '@/scripts/lists/metric';
import type * as ModelInputs from '@/scripts/lists/model-inputs';
import type * as Scoring from '@/scripts/lists/scoring';
import { FORMATS, type Format } from '@/scripts/model/format-names';
import type { Inputs } from '@/scripts/model/formats';
import { UNMETERED } from '@/scripts/model/trial';
import { mean } from '@/scripts/statistics';
import { average, rate } from './figure';
import { isMainListOnly } from './lists';
import type { Section } from './section';

interface Trial extends RecordScore {
  format: Format;
  hallucinates: boolean;
  tokens: number;
  /** Why the model gave no answer. The page then scores 0. */
  problem: string | null;
}

const FORMAT_NAMES = Object.keys(FORMATS) as Format[];
const REPLY_TOKENS = 16_000;
const pathRecordsSchema = z.object({ records: z.array(z.array(z.string())) });

/** The model's records as it gave them: none is dropped. */
async function ask(complete: Complete, { texts, lines }: Inputs, format: Format, wanted: string): Promise<string[][]> {
  const pointer = format === 'outline' ? 'id' : 'absolute XPath, such as "/body[1]/div[2]/p[1]",';
  const messages = recordMessages(texts[format], FORMATS[format], pointer, wanted);
  return format === 'outline'
    ? pathsOfIds((await complete(messages, idRecordsSchema, REPLY_TOKENS)).records, lines)
    : (await complete(messages, pathRecordsSchema, REPLY_TOKENS)).records;
}

/** NEXT-EVAL's experiment: the same question to one model, with the page in each input format. */
export const listsModelSection: Section<Trial[]> = {
  name: 'lists-model',
  takes: (page, { model }) => model !== null && page.labels.records !== undefined,

  async measure(tab, page, { model }) {
    if (!model) return [];
    const { complete } = connect({ ...model, key: model.apiKey }, UNMETERED);
    const scoring = await loadModule<typeof Scoring>(tab, 'scripts/lists/scoring.ts');
    const { modelInputs } = await loadModule<typeof ModelInputs>(tab, 'scripts/lists/model-inputs.ts');
    const inputs = await modelInputs(page.url);
    const wanted = isMainListOnly(page) ? 'its main list' : 'all its content lists';
    const trials: Trial[] = [];
    for (const format of FORMAT_NAMES) {
      const { value, problem } = await attempt(ask(complete, inputs, format, wanted));
      const score = await scoring.score(value ?? [], page.labels.records ?? []);
      const tokens = countTokens(inputs.texts[format], { disallowedSpecial: new Set() });
      trials.push({ ...score, format, tokens, problem: problem?.kind ?? null });
    }
    return trials;
  },

  report(measured) {
    const groups = [true, false].flatMap((isMain) =>
      FORMAT_NAMES.map((format) => ({
        name: `${isMain ? 'main list' : 'all lists'}, ${format}`,
        trials: measured
          .filter(({ page }) => isMainListOnly(page) === isMain)
          .flatMap(({ result }) => result.filter((trial) => trial.format === format)),
      })).filter(({ trials }) => trials.length > 0),
    );
    return {
      figures: groups.map(({ name, trials }) => ({
        ...average(
          `${name}: F1`,
          trials.map(({ f1 }) => f1),
        ),
        slices: [
          average(
            'precision',
            trials.map(({ precision }) => precision),
          ),
          average(
            'recall',
            trials.map(({ recall }) => recall),
          ),
          rate(
            'hallucination rate of answers',
            trials.filter(({ problem }) => !problem).map(({ hallucinates }) => hallucinates),
          ),
        ],
      })),
      notes: groups.map(
        ({ name, trials }) => `${name}: ${Math.round(mean(trials.map(({ tokens }) => tokens)))} tokens a page`,
      ),
      misses: measured.flatMap(({ page, result }) =>
        result.flatMap(({ format, problem }) => (problem ? `${page.id}, ${format}: no answer (${problem})` : [])),
      ),
    };
  },
};
