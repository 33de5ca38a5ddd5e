import type { Endpoint } from '@/lib/core/model';
import type { Score } from '@/lib/core/model-record';
import { toDecimal } from '@/lib/core/money/money';
import type { Reading } from '@/lib/core/reading';
import type { SavedPage } from '@/scripts/corpus/folder';
import { probeStripped } from '@/scripts/model/stripped-page';
import { type Trial, takeTest, tryModel } from '@/scripts/model/trial';
import { draw, randomAnswer, withWrongPrice } from '@/scripts/model/worse-answers';
import { median, sum } from '@/scripts/statistics';
import { fieldF1, isMiss, rate, type Verdict, verdict } from './figure';
import { asName, asNumber } from './normalize';
import { isProductPage } from './products';
import type { Measured, Options, Section } from './section';

/** The page's reading with each model. The worse ones are made from the real one's answer. */
const MODELS = {
  before: 'with no model',
  after: 'with the model',
  sometimesWrong: 'with the model, trusted and wrong on a tenth of the pages',
  alwaysWrong: 'with the model, trusted and wrong on every page',
  random: 'with a random model',
  trustedRandom: 'with a random model that is trusted',
};
type Model = keyof typeof MODELS;
type Trials = Trial & Record<Model, Reading | null>;

const priceVerdict = (price: string | null, { labels }: SavedPage): Verdict =>
  verdict(price, labels.price ?? [], asNumber);
const priceOf = (reading: Reading | null): string | null => (reading?.price ? toDecimal(reading.price.value) : null);

/** How many of the sure prices with one of the models are right, and how many wrong. */
export function sureCounts(measured: Measured<Trials>[], model: Model): { right: number; wrong: number } {
  const sure = measured.filter(({ page, result }) => page.labels.price && result[model]?.sure);
  const right = sure.filter(({ page, result }) => priceVerdict(priceOf(result[model]), page).isRight).length;
  return { right, wrong: sure.length - right };
}

function endpointOf({ model }: Options): Endpoint {
  return { baseUrl: model?.baseUrl ?? '', name: model?.name ?? '', key: model?.apiKey ?? '' };
}

let tested: Promise<Score> | undefined;

function scoreFor(options: Options): Promise<Score> {
  tested ??= takeTest(endpointOf(options));
  return tested;
}

export const model: Section<Trials> = {
  name: 'model',
  takes: (page, options) => options.model !== null && isProductPage(page),
  async measure(tab, page, options) {
    const { id, url } = page;
    const probe = await probeStripped(tab);
    const { isProven } = await scoreFor(options);
    const trial = await tryModel(probe, url, endpointOf(options), options.format ?? 'outline', isProven);
    const prices = await probe.pricesAt(url, trial.lines);
    const wrongLines = trial.lines.filter((_, at) => prices[at] && !priceVerdict(prices[at], page).isRight);
    const alwaysWrong = await probe.readWith(url, withWrongPrice(trial.answer, wrongLines, id), true);
    return {
      ...trial,
      alwaysWrong,
      sometimesWrong: draw(id, 10) === 0 ? alwaysWrong : trial.after,
      random: await probe.readWith(url, randomAnswer(trial.lines, id), false),
      trustedRandom: await probe.readWith(url, randomAnswer(trial.lines, id), true),
    };
  },
  async report(measured, options) {
    const results = measured.map(({ result }) => result);
    const priced = measured.filter(({ page }) => page.labels.price);
    const named = measured.filter(({ page }) => page.labels.name);
    const models = Object.keys(MODELS) as Model[];
    const { right, total, isProven } = await scoreFor(options);
    const prices = (price: (result: Trials) => string | null): Verdict[] =>
      priced.map(({ page, result }) => priceVerdict(price(result), page));
    const names = (name: (result: Trials) => string | null | undefined): boolean[] =>
      named.map(({ page, result }) => verdict(name(result) ?? null, page.labels.name ?? [], asName).isRight);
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
        fieldF1(
          'price F1 of the model alone',
          prices(({ pointed }) => pointed.price),
        ),
        ...models.map((each) =>
          fieldF1(
            `price F1 ${MODELS[each]}`,
            prices((result) => priceOf(result[each])),
          ),
        ),
        rate(
          'name of the model alone',
          names(({ pointed }) => pointed.name),
        ),
        ...(['before', 'after'] as const).map((each) =>
          rate(
            `name ${MODELS[each]}`,
            names((result) => result[each]?.fields.name?.value),
          ),
        ),
      ],
      notes: [
        `test pages: ${right} of ${total} right, so the model is ${isProven ? 'trusted' : 'not trusted'}`,
        `input ${options.format ?? 'outline'}: ${sum(results.map(({ calls }) => calls))} calls, median ${median(results.map(({ tokens }) => tokens))} tokens a page`,
        ...models.map((each) => {
          const { right, wrong } = sureCounts(measured, each);
          return `sure prices ${MODELS[each]}: ${right} right, ${wrong} wrong`;
        }),
      ],
      misses: priced.flatMap(({ page, result }) => {
        const said = (each: Model): string => `${priceOf(result[each])}${result[each]?.sure ? ' (sure)' : ''}`;
        const isWrong = (each: Model): boolean => isMiss(priceVerdict(priceOf(result[each]), page));
        const misled = models.slice(2).filter((each) => result[each]?.sure && isWrong(each));
        if (!isWrong('before') && !isWrong('after') && misled.length === 0) return [];
        const readings = (['before', 'after', ...misled] as const).map((each) => `${each} ${said(each)}`);
        return `price ${page.id}: is ${page.labels.price}, model ${result.problem?.kind ?? result.pointed.price}, ${readings.join(', ')}`;
      }),
    };
  },
};
