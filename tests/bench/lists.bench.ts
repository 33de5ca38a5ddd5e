import { existsSync } from 'node:fs';
import { launchHeadless } from '@/scripts/browser/headless';
import { loadModule } from '@/scripts/browser/module';
import { CORPUS, savedPages } from '@/scripts/corpus/folder';
import { visitPages } from '@/scripts/corpus/load';
import type * as InPage from './support/lists-in-page';
import { printRatio, printTimes } from './support/report';

const MODULE = 'tests/bench/support/lists-in-page.ts';

if (existsSync(CORPUS)) {
  const pages = savedPages(CORPUS).filter(({ labels }) => labels.records);
  // Each page gets a new process, as cold as a click finds it.
  const finds = await visitPages(
    pages,
    async (tab, { url }) => (await loadModule<typeof InPage>(tab, MODULE)).timeFinding(url),
    { cold: true },
  );
  printTimes(
    'finding lists, first call',
    finds.map(({ first }) => first),
  );
  printTimes(
    'finding lists and reading all their rows',
    finds.map(({ first, rows }) => first + rows),
  );
  printTimes(
    'plain MDR, finding only',
    finds.map(({ mdr }) => mdr),
  );
} else {
  console.log('No corpus: only growth is measured.');
}

const browser = await launchHeadless();
try {
  const inPage = await loadModule<typeof InPage>(await browser.newPage(), MODULE);
  for (const layout of ['grid', 'rows of four', 'table', 'terms'] as const) {
    const [small, large] = [await inPage.timeRecords(layout, 500), await inPage.timeRecords(layout, 5000)];
    printTimes(`${layout}: finding and reading 5,000 records`, [large.read]);
    // Linear is 10. The rest is room for caches that the larger page outgrows.
    printRatio(`${layout}: finding 5,000 ÷ 500 records`, large.find / small.find, { atMost: 15 });
    printRatio(`${layout}: reading 5,000 ÷ 500 records`, large.read / small.read, { atMost: 15 });
  }
} finally {
  await browser.close();
}
