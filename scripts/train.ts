// Fits the visible reader's weights to labelled pages, and prints the figures cross-validated by shop.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { loadModule, type Remote, ROOT } from './browser/module';
import { runCommand, userPath } from './command';
import { CORPUS, type SavedPage, savedPages } from './corpus/folder';
import { visitPages } from './corpus/load';
import { formatFigure } from './evaluate/figure';
import { kinds } from './evaluate/kinds';
import { priceReport, productReport } from './evaluate/product-scores';
import { isProductPage } from './evaluate/products';
import type { Report } from './evaluate/section';
import type { Truth } from './train/choices';
import { fitModel } from './train/model';
import { type Model, PRIORS } from './train/priors';
import type * as trainee from './train/trainee';

const FOLDS = 5;
const WEIGHTS_FILE = join(ROOT, 'lib/extract/rank/weights.json');

const traineeIn = (tab: Page): Promise<Remote<typeof trainee>> =>
  loadModule<typeof trainee>(tab, 'scripts/train/trainee.ts');

function truthOf(page: SavedPage): Truth {
  const { labels } = page;
  if (isProductPage(page)) return { ...labels, kinds: ['product'] };
  if (labels.kind === 'shop') return { kinds: ['listing'] };
  // A list of flats or jobs is no shop's, but showing its rows is no mistake.
  return { kinds: labels.records ? ['other', 'listing'] : ['other'] };
}

function print(title: string, { figures, misses }: Report): void {
  console.log(`\n${title}\n${figures.map((figure) => formatFigure({ ...figure, slices: [] })).join('\n')}`);
  for (const miss of misses) console.log(`  ${miss}`);
}

runCommand(async () => {
  const folder = process.argv[2] ? userPath(process.argv[2]) : CORPUS;
  const pages = savedPages(folder).filter((page) => page.split !== 'test' && (isProductPage(page) || page.labels.kind));
  const shopOf = (page: SavedPage): string => page.merchant ?? new URL(page.url).hostname;
  const shops = [...new Set(pages.map(shopOf))].sort();
  const foldOf = (page: SavedPage): number => shops.indexOf(shopOf(page)) % FOLDS;

  // Later decisions build on earlier ones. Making those with the priors keeps held-out shops out of every fold.
  const examples = await visitPages(pages, async (tab, page) => ({
    fold: foldOf(page),
    choices: await (await traineeIn(tab)).choices(PRIORS, page.url, truthOf(page)),
  }));
  const fitWithout = (heldOut?: number): Model =>
    fitModel(examples.flatMap(({ fold, choices }) => (fold === heldOut ? [] : choices)));
  writeFileSync(WEIGHTS_FILE, `${JSON.stringify(fitWithout(), null, 2)}\n`);

  const models = Array.from({ length: FOLDS }, (_, fold) => fitWithout(fold));
  const rows = await visitPages(pages, async (tab, page) => {
    const [whole, stripped] = await (await traineeIn(tab)).predictions(models[foldOf(page)] as Model, page.url);
    return { page, whole, stripped };
  });
  const products = rows.filter(({ page }) => isProductPage(page));
  const others = rows.filter(({ page }) => page.labels.kind).map(({ page, whole }) => ({ page, result: whole.kind }));
  console.log(`Wrote the weights. Below, each of ${shops.length} shops is read with weights fitted without it.`);
  print('products', productReport(products.map(({ page, whole }) => ({ page, result: whole }))));
  print('stripped', priceReport(products.map(({ page, stripped }) => ({ page, result: stripped }))));
  print(
    'kinds',
    await kinds.report(others, { folder, strip: false, structuredOnly: false, model: null, format: null }),
  );
});
