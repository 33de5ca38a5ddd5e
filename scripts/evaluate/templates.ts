import type { Template } from '@/lib/core/template';
import type { SavedPage } from '@/scripts/corpus/folder';
import { visitPages } from '@/scripts/corpus/load';
import type { Values } from '@/scripts/model/probe';
import { probeStripped } from '@/scripts/model/stripped-page';
import { mean } from '@/scripts/statistics';
import { type Figure, figure, rate, sliced, verdict } from './figure';
import { asName, asNumber } from './normalize';
import { isProductPage } from './products';
import type { Measured, Section } from './section';

/** One page read with the template that another page of its shop taught. */
interface Trial extends Values {
  teacher: SavedPage;
  page: SavedPage;
}

async function runTrials(measured: Measured<Template | null>[]): Promise<Trial[]> {
  const teachersOf = (page: SavedPage): Measured<Template>[] =>
    measured.flatMap(({ page: other, result }) =>
      result && other !== page && page.merchant && other.merchant === page.merchant ? [{ page: other, result }] : [],
    );
  const pupils = measured.map(({ page }) => page).filter((page) => teachersOf(page).length > 0);
  if (pupils.length === 0) return [];
  const trials = await visitPages(pupils, async (tab, page) => {
    const teachers = teachersOf(page);
    const found = await (await probeStripped(tab)).applyEach(
      page.url,
      teachers.map(({ result }) => result),
    );
    return teachers.map((teacher, index) => ({ ...(found[index] as Values), teacher: teacher.page, page }));
  });
  return trials.flat();
}

const answerRate = (name: string, trials: Trial[]): Figure =>
  rate(
    name,
    trials.map(({ price }) => price !== null),
  );
// The sets were saved years apart, so a pair from two sets often spans a redesign.
const bySet = ({ page, teacher }: Trial): string => (page.set === teacher.set ? 'both from one set' : 'from two sets');
const isPriceRight = ({ page, price }: Trial): boolean => verdict(price, page.labels.price ?? [], asNumber).isRight;
const isNameRight = ({ page, name }: Trial): boolean => verdict(name, page.labels.name ?? [], asName).isRight;

/** Each page in turn teaches its shop's template from its labels: an oracle, not a model. */
export const templates: Section<Template | null> = {
  name: 'templates',
  takes: isProductPage,
  measure: async (tab, { url, labels }) =>
    (await probeStripped(tab)).oracleTemplate(url, labels.price ?? [], labels.name ?? []),
  async report(measured) {
    const trials = await runTrials(measured);
    const priced = trials.filter(({ page }) => page.labels.price?.length);
    const answered = trials.filter(({ page, price }) => price !== null && page.labels.price);
    const named = trials.filter(({ page, name }) => name !== null && page.labels.name);
    const miss = (what: string, { page, teacher }: Trial): string => `${what} ${page.id}, taught on ${teacher.id}`;
    const shops = [...new Set(priced.map(({ page }) => page.merchant ?? ''))];
    const untaught = measured.filter(({ page, result }) => !result && page.labels.price?.length);
    return {
      figures: [
        sliced("answers the shop's other pages", priced, answerRate, [bySet]),
        figure(
          'the same, as a mean over shops',
          shops.map((shop) =>
            mean(priced.filter(({ page }) => page.merchant === shop).map(({ price }) => Number(price !== null))),
          ),
          mean,
          `${shops.length} shops`,
        ),
        rate('price right', answered.map(isPriceRight)),
        rate('name right', named.map(isNameRight)),
      ],
      notes: [
        `Counts are of pairs of pages, from ${shops.length} shops.`,
        `${untaught.length} priced pages could not teach: no usable element shows their price.`,
      ],
      misses: [
        ...priced.filter(({ price }) => price === null).map((trial) => miss('no answer on', trial)),
        ...answered.filter((trial) => !isPriceRight(trial)).map((trial) => miss(`price ${trial.price} on`, trial)),
        ...named.filter((trial) => !isNameRight(trial)).map((trial) => miss(`name "${trial.name}" on`, trial)),
      ],
    };
  },
};
