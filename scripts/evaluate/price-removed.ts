import { predictorIn } from '@/scripts/corpus/prediction';
import type { Prediction } from '@/scripts/corpus/predictor';
import { rate } from './figure';
import { isProductPage } from './products';
import type { Section } from './section';

/** Whether another amount takes the place of a price that has left the page. For a watch, it could be a false drop. */
export const priceRemoved: Section<Prediction> = {
  name: 'price-removed',
  takes: (page, { structuredOnly }) => isProductPage(page) && Boolean(page.labels.price?.length) && !structuredOnly,
  async measure(tab, { url, labels }) {
    const predictor = await predictorIn(tab, true);
    await predictor.removePrice(url, labels.price ?? []);
    return predictor.predict(url, false);
  },
  report: (rows) => ({
    figures: [
      rate(
        'pages with no sure price',
        rows.map(({ result }) => !result.sure),
      ),
    ],
    misses: rows.filter(({ result }) => result.sure).map(({ page, result }) => `price ${page.id}: ${result.price}`),
  }),
};
