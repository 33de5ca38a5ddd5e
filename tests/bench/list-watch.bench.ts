// What watched lists cost after a year of daily runs, at the usual size and at ten times the rows.
// One large list is stored. FULL=1 stores twenty, which takes minutes.
import { median } from '@/scripts/statistics';
import { Rig } from '@/tests/e2e/support/rig';
import type * as MadeUp from './support/made-up-lists';
import { printRatio, printTimes, timed } from './support/report';

const MODULE = 'tests/bench/support/made-up-lists.ts';
const LISTS = 20;
const ROWS = 500;
const DAYS = 365;
/** Ten times the rows in ten times the time, with room for noise. */
const LINEAR = 13;

const rig = await new Rig().start();
try {
  await rig.grant('https://lamps.test');
  const lists = await rig.module<typeof MadeUp>(MODULE);
  // A background tab gets less of the processor.
  await (await rig.backstage()).bringToFront();
  const store = async (rows: number, days: number, isBusy: boolean): Promise<{ bytes: number }> => {
    await lists.begin(rows, isBusy);
    for (let daysAgo = days; daysAgo > 0; daysAgo--) await lists.play(daysAgo);
    const { bytes, events } = await lists.storeCopy(0);
    const copies = isBusy && (rows === ROWS || process.env.FULL) ? LISTS : 1;
    for (let number = 1; number < copies; number++) await lists.storeCopy(number);
    const name = `${isBusy ? 'a busy' : 'an unchanging'} list of ${rows} rows, ${days} runs`;
    console.log(
      `${name.padEnd(52)} ${(bytes / 1e6).toFixed(2).padStart(8)} MB as JSON, ${events} entries; ${copies} stored`,
    );
    return { bytes };
  };
  const measure = async (rows: number): Promise<{ bytes: number; run: number; view: number }> => {
    const { bytes } = await store(rows, DAYS, true);
    const [comparisons, runs, views]: [number[], number[], number[]] = [[], [], []];
    for (let count = 0; count < 5; count++) {
      // A fresh copy remembers no address, like a worker that has just woken.
      const { comparing, whole } = await (await rig.module<typeof MadeUp>(MODULE)).timeRun(await lists.nextRun());
      comparisons.push(comparing);
      runs.push(whole);
    }
    for (let count = 0; count < 3; count++) {
      const page = await rig.visit('about:blank');
      const show = () =>
        page.goto(rig.urlOf('dashboard.html#/lists/list-0')).then(() => page.waitForSelector('.known-row'));
      views.push(await timed(show));
      await page.close();
    }
    printTimes('  comparing one more run', comparisons);
    printTimes('  reading, comparing and storing it', runs);
    printTimes("  opening a list's page", views);
    return { bytes, run: median(runs), view: median(views) };
  };

  const [baseline, quiet] = [await store(ROWS, 1, false), await store(ROWS, DAYS, false)];
  printRatio('storage, 365 runs without a change ÷ one run', quiet.bytes / baseline.bytes, { atMost: 1.001 });
  const [usual, large] = [await measure(ROWS), await measure(10 * ROWS)];
  printRatio('storage, at ten times the rows', large.bytes / usual.bytes, { atMost: 10.5 });
  printRatio('a run, at ten times the rows', large.run / usual.run, { atMost: LINEAR });
  printRatio("a list's page, at ten times the rows", large.view / usual.view, { atMost: LINEAR });
} finally {
  await rig.stop();
}
