import type { PageKind } from '@/lib/core/reading';
import { predictorIn } from '@/scripts/corpus/prediction';
import { rate } from './figure';
import type { Measured, Section } from './section';

type Row = Measured<PageKind>;

const isWall = ({ page }: Row): boolean => page.labels.kind === 'botwall';
const isShopListing = ({ page }: Row): boolean => page.labels.kind === 'shop';

const CHECKS: { name: string; applies(row: Row): boolean; holds(kind: PageKind): boolean }[] = [
  { name: 'not taken for a product', applies: () => true, holds: (kind) => kind !== 'product' },
  { name: 'bot walls recognised', applies: isWall, holds: (kind) => kind === 'blocked' },
  { name: 'other pages not taken for a wall', applies: (row) => !isWall(row), holds: (kind) => kind !== 'blocked' },
  { name: 'shop listings recognised', applies: isShopListing, holds: (kind) => kind === 'listing' },
];

/** What the reader makes of pages that are no product's. */
export const kinds: Section<PageKind> = {
  name: 'kinds',
  takes: ({ labels }) => labels.kind !== undefined,
  async measure(tab, { url }, { strip, structuredOnly }) {
    return (await (await predictorIn(tab, strip)).predict(url, structuredOnly)).kind;
  },
  report: (rows) => ({
    figures: CHECKS.map(({ name, applies, holds }) =>
      rate(
        name,
        rows.filter(applies).map(({ result }) => holds(result)),
      ),
    ),
    misses: rows
      .filter((row) => CHECKS.some(({ applies, holds }) => applies(row) && !holds(row.result)))
      .map(({ page, result }) => `${page.id}: ${result}, labelled ${page.labels.kind}`),
  }),
};
