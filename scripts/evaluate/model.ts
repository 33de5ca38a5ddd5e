import { toDecimal } from '@/lib/core/money/money';
import type { Reading } from '@/lib/core/reading';
import type { SavedPage } from '@/scripts/corpus/folder';
import { probeStripped } from '@/scripts/model/stripped-page';
import { type Trial, tryModel } from '@/scripts/model/trial';
import { median, sum } from '@/scripts/statistics';
import { fieldF1, isMiss, rate, type Verdict, verdict } from './figure';
import { asName, asNumber } from './normalize';
import { isProductPage } from './products';
import type { Measured, Section } from './section';

const priceVerdict = (price: string | null, { labels }: SavedPage): Verdict =>
  verdict(price, labels.price ?? [], asNumber);
const priceOf = (reading: Reading | null): string | null => (reading?.price ? toDecimal(reading.price.value) : null);

/** How many sure prices are right and wrong, before or after the model's answer. */
export function sureCounts(measured: Measured<Trial>[], when: 'before' | 'after'): { right: number; wrong: number } {
  const sure = measured.filter(({ page, result }) => page.labels.price && result[when]?.sure);
  const right = sure.filter(({ page, result }) => priceVerdict(priceOf(result[when]), page).isRight).length;
  return { right, wrong: sure.length - right };
}

export const model: Section<Trial> = {
  name: 'model',
  takes: (page, options) => options.model !== null && isProductPage(page),
  async measure(tab, { url }, options) {
    const { baseUrl = '', name = '', apiKey = '' } = options.model ?? {};
    return tryModel(await probeStripped(tab), url, { baseUrl, name, key: apiKey }, options.format ?? 'outline');
  },
  report(measured, { format }) {
    const results = measured.map(({ result }) => result);
    const priced = measured.filter(({ page }) => page.labels.price);
    const named = measured.filter(({ page }) => page.labels.name);
    const pointed = ({ page, result }: Measured<Trial>): Verdict => priceVerdict(result.pointed.price, page);
    return {
      figures: [
        rate(
          'answered',
          results.map(({ problem }) => !problem),
        ),
        rate(
          'pointed at an element that is not there',
          results.map(({ unresolved }) => unresolved > 0),
        ),
        fieldF1('price F1 of the model alone', priced.map(pointed)),
        rate(
          'name of the model alone',
          named.map(({ page, result }) => verdict(result.pointed.name, page.labels.name ?? [], asName).isRight),
        ),
        ...(['before', 'after'] as const).map((when) =>
          fieldF1(
            `price F1 ${when} its answer`,
            priced.map(({ page, result }) => priceVerdict(priceOf(result[when]), page)),
          ),
        ),
      ],
      notes: [
        `input ${format ?? 'outline'}: ${sum(results.map(({ calls }) => calls))} calls, median ${median(results.map(({ tokens }) => tokens))} tokens a page`,
        ...(['before', 'after'] as const).map((when) => {
          const { right, wrong } = sureCounts(measured, when);
          return `sure prices ${when} its answer: ${right} right, ${wrong} wrong`;
        }),
      ],
      misses: priced
        .filter((row) => isMiss(pointed(row)))
        .map(({ page, result }) => `price ${page.id}: ${result.problem?.kind ?? result.pointed.price}`),
    };
  },
};
