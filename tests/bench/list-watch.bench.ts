// What watched lists cost after a year of daily runs, at the usual size and at ten times the rows.
// The large list's shop is as busy, but is read every 15 days. FULL=1 reads it daily and stores twenty: many minutes.
import { median } from '@/scripts/statistics';
import { Rig } from '@/tests/e2e/support/rig';
import type * as MadeUp from './support/made-up-lists';
import { printRatio, printTimes, timed } from './support/report';

const LISTS = 20;
const ROWS = 500;
const DAYS = 365;
const DAYS_A_LARGE_RUN = process.env.FULL ? 1 : 15;
/** Ten times the rows in ten times the time, with room for noise. */
const LINEAR = 13;

const rig = await new Rig().start();
try {
  await rig.grant('https://lamps.test');
  const lists = await rig.module<typeof MadeUp>('tests/bench/support/made-up-lists.ts');
  // A background tab gets less of the processor.
  await (await rig.backstage()).bringToFront();
  const store = async (rows: number, days: number, isBusy: boolean): Promise<{ bytes: number }> => {
    await lists.begin(rows, isBusy);
    const step = rows === ROWS ? 1 : DAYS_A_LARGE_RUN;
    for (let daysAgo = days; daysAgo > 0; daysAgo -= step) await lists.play(daysAgo, Math.min(step, daysAgo));
    const { bytes, events } = await lists.storeCopy(0);
    const copies = isBusy && (rows === ROWS || process.env.FULL) ? LISTS : 1;
    for (let number = 1; number < copies; number++) await lists.storeCopy(number);
    const name = `${isBusy ? 'a busy' : 'an unchanging'} list of ${rows} rows, ${Math.ceil(days / step)} runs`;
    console.log(
      `${name.padEnd(52)} ${(bytes / 1e6).toFixed(2).padStart(8)} MB as JSON, ${events} entries; ${copies} stored`,
    );
    return { bytes };
  };
  const measure = async (rows: number): Promise<{ bytes: number; run: number; view: number }> => {
    const { bytes } = await store(rows, DAYS, true);
    const [runs, views]: [number[], number[]] = [[], []];
    for (let count = 0; count < 5; count++) runs.push(await lists.timeRun());
    for (let count = 0; count < 3; count++) {
      const page = await rig.visit('about:blank');
      const show = () =>
        page.goto(rig.urlOf('dashboard.html#/lists/list-0')).then(() => page.waitForSelector('.known-row'));
      views.push(await timed(show));
      await page.close();
    }
    printTimes('  comparing and storing one more run', runs);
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
