import { areOneSize } from '@/lib/comparison/packs/units';
import { type Pack, packSchema } from '@/lib/core/pack';
import { loadModule } from '@/scripts/browser/module';
import type * as reader from '@/scripts/corpus/pack-reader';
import { fieldF1, isMiss, rate, type Verdict } from './figure';
import labelled from './pack-labels.json';
import type { Measured, Section } from './section';

const LABELS: Record<string, string[]> = labelled.packs;

function packOfLabel(label: string): Pack {
  const [amount, unit] = label.split(' ');
  return packSchema.parse({ amount: Number(amount), unit, label });
}

function verdictOn({ page, result }: Measured<Pack | null>): Verdict {
  const accepted = (LABELS[page.id] ?? []).map(packOfLabel);
  const isRight = result !== null && accepted.some((pack) => areOneSize(result, pack));
  return { isPredicted: result !== null, isLabelled: accepted.length > 0, isRight };
}

/** The pack sizes of grocery pages. An empty label says that the page gives none. */
export const packs: Section<Pack | null> = {
  name: 'packs',
  takes: ({ id }) => id in LABELS,
  measure: async (tab, { url }) =>
    (await loadModule<typeof reader>(tab, 'scripts/corpus/pack-reader.ts')).readPack(url),
  report: (rows) => ({
    figures: [
      rate(
        'pack size right',
        rows.map((row) => !isMiss(verdictOn(row))),
      ),
      fieldF1('pack size F1', rows.map(verdictOn)),
    ],
    misses: rows
      .filter((row) => isMiss(verdictOn(row)))
      .map(
        ({ page, result }) => `${page.id}: ${result && `${result.amount} ${result.unit}`}, labelled ${LABELS[page.id]}`,
      ),
  }),
};
