// Export and restore through the dashboard, against IndexedDB's own read and write of the same entries.
// LARGE=1 also runs ten times the size, which takes many minutes.
import type { Page } from 'puppeteer-core';
import { median } from '@/scripts/statistics';
import { chooseFile } from '@/tests/e2e/support/importing';
import { see } from '@/tests/e2e/support/ui';
import { ENTRIES_PER_WATCH, MANY_WATCHES, seededRig, USUAL_WATCHES } from './seed';
import { printRatio } from './support/report';

interface Cost {
  milliseconds: number;
  /** The longest time for which the page could not answer the user. */
  longestTask?: number;
}

const [CSV, BACKUP, RESTORE] = ['Price history as CSV', 'Backup of everything', 'Restore'];
const [BARE_READ, BARE_WRITE] = ['Bare read', 'Bare write'];
const CSV_ROUNDS = 5;
/** Ten times the data in ten times the time, with room for noise. */
const LINEAR = 13;

/** From a click on a button until the page no longer shows that it is busy, timed inside the page. */
async function costOfClick(page: Page, label: string): Promise<Cost> {
  await page.evaluate(`{
    window.cost = null;
    const tasks = [0];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
      .observe({ type: 'longtask' });
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (document.querySelector('.spinner, progress')) return;
      observer.disconnect();
      window.cost = { milliseconds: performance.now() - start, longestTask: Math.max(...tasks) };
    }).observe(document.body, { childList: true, subtree: true });
    [...document.querySelectorAll('button')].find((button) => button.textContent === '${label}').click();
  }`);
  while (!(await page.evaluate('window.cost'))) await new Promise((resolve) => setTimeout(resolve, 250));
  return (await page.evaluate('window.cost')) as Cost;
}

function middle(costs: Cost[]): Cost {
  const longestTask = Math.max(...costs.map((cost) => cost.longestTask ?? 0));
  return { milliseconds: median(costs.map((cost) => cost.milliseconds)), longestTask };
}

async function measure(watches: number): Promise<Map<string, Cost>> {
  const costs = new Map<string, Cost>();
  const rig = await seededRig(watches);
  try {
    const bare = await rig.module<typeof import('./support/bare-database')>('tests/bench/support/bare-database.ts');
    const ids = Array.from({ length: watches }, (_, number) => `watch-${number}`);
    const page = await rig.open('dashboard.html#/data');
    await see(page, 'Write CSV with');

    const [reads, exports]: [Cost[], Cost[]] = [[], []];
    for (let round = 0; round < CSV_ROUNDS; round++) {
      reads.push({ milliseconds: await bare.read(ids) });
      await rig.download(async () => exports.push(await costOfClick(page, CSV)));
    }
    costs.set(BARE_READ, middle(reads)).set(CSV, middle(exports));
    const save = (item: string) => rig.download(async () => costs.set(item, await costOfClick(page, item)));
    await save('Price history as Excel');
    const backup = await save(BACKUP);
    costs.set(BARE_WRITE, { milliseconds: await bare.write() });

    await (await rig.module<typeof import('@/lib/storage/database')>('lib/storage/database.ts')).clearDatabase();
    const entries = (watches * ENTRIES_PER_WATCH).toLocaleString('en');
    await chooseFile(rig, page, backup.name, backup.bytes);
    await see(page, `Price history entries ${entries}`);
    costs.set(RESTORE, await costOfClick(page, RESTORE));
    await see(page, `History entries added ${entries}`);
    console.log(
      `${watches} watches, ${entries} history entries, a backup of ${(backup.bytes.length / 1e6).toFixed(1)} MB`,
    );
  } finally {
    await rig.stop();
  }
  for (const [name, { milliseconds, longestTask }] of costs) {
    const longest = longestTask ? `   longest task ${longestTask.toFixed(0)} ms` : '';
    console.log(`  ${name.padEnd(50)} ${milliseconds.toFixed(0).padStart(8)} ms${longest}`);
  }
  return costs;
}

const usual = await measure(USUAL_WATCHES);
const timeOf = (name: string): number => usual.get(name)?.milliseconds ?? Number.NaN;
printRatio('History as CSV, against the bare read', timeOf(CSV) / timeOf(BARE_READ), { atMost: 1.5 });
printRatio('Restore, against the bare write', timeOf(RESTORE) / timeOf(BARE_WRITE), { atMost: 1.5 });
for (const [name, { milliseconds }] of process.env.LARGE ? await measure(MANY_WATCHES) : []) {
  printRatio(`${name}, at ten times the size`, milliseconds / timeOf(name), { atMost: LINEAR });
}
