// Fits the reader's weights to the labelled pages of the development split.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadModule, ROOT } from './browser/module';
import { runCommand, userPath } from './command';
import { CORPUS, savedPages } from './corpus/folder';
import { visitPages } from './corpus/load';
import { brandOf } from './corpus/split';
import { isProductPage } from './evaluate/products';
import { crossValidate } from './train/cross-validate';
import { fit, supportIn } from './train/fit';
import type * as trainee from './train/trainee';

const WEIGHTS_FILE = join(ROOT, 'lib/extract/rank/weights.json');

runCommand(async () => {
  const folder = process.argv[2] ? userPath(process.argv[2]) : CORPUS;
  const pages = savedPages(folder).filter((page) => page.split !== 'test' && (isProductPage(page) || page.labels.kind));
  const visits = await visitPages(pages, async (tab, page) => {
    const inPage = await loadModule<typeof trainee>(tab, 'scripts/train/trainee.ts');
    return { priors: await inPage.priors(), decisions: await inPage.decisions(page, brandOf(page)) };
  });
  const priors = visits[0]?.priors ?? {};
  const decisions = visits.flatMap((visit) => visit.decisions);
  const weights = fit(decisions, priors);
  writeFileSync(WEIGHTS_FILE, `${JSON.stringify(weights, null, 2)}\n`);

  const support = supportIn(decisions);
  const idle = Object.keys(priors).filter((name) => !support.has(name));
  console.log(
    `Moved ${Object.keys(weights).length} of ${Object.keys(priors).length} weights, on ${pages.length} pages.`,
  );
  console.log(`Features that never fired: ${idle.join(', ') || 'none'}`);
  console.table(crossValidate(decisions, priors));
});
