import type { Page } from 'puppeteer-core';
import { median } from '@/scripts/statistics';
import type { Rig } from '@/tests/e2e/support/rig';
import { ENTRIES_PER_WATCH, MANY_WATCHES, seededRig, seeder, USUAL_WATCHES } from './seed';
import { printRatio, printTimes } from './support/report';

const RUNS = 11;
const LONG_HISTORIES = [5000, 50_000];

/** Opens a view in a new tab. Gives the time from the start of loading to the frame after an element appears. */
async function timeToShow(rig: Rig, route: string, selector: string): Promise<number> {
  const page = await rig.browser.newPage();
  await page.evaluateOnNewDocument(`window.shown = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('${selector}')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  })`);
  await page.goto(rig.urlOf(`dashboard.html#/${route}`));
  const time = (await page.evaluate('shown')) as number;
  await page.close();
  return time;
}

/** The time from a new value in a field to the frame that shows its effect. */
function timeToAnswer(page: Page, label: string, value: string): Promise<number> {
  return page.$eval(
    `[aria-label="${label}"]`,
    async (field, value) => {
      const start = performance.now();
      (field as HTMLInputElement).value = value;
      field.dispatchEvent(new Event(field.matches('select') ? 'change' : 'input'));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    },
    value,
  );
}

/** Runs the jobs in turn, so that a busy moment weighs on all alike. The first round only warms up. */
async function inTurns(jobs: (() => Promise<number>)[]): Promise<number[][]> {
  const times = jobs.map((): number[] => []);
  for (let run = 0; run <= RUNS; run++) {
    for (const [index, job] of jobs.entries()) times[index]?.push(await job());
  }
  return times.map((runs) => runs.slice(1));
}

async function benchFirstScreen(small: Rig, large: Rig): Promise<void> {
  const [usual = [], many = []] = await inTurns(
    [small, large].map((rig) => () => timeToShow(rig, '', '.watch-list tbody tr')),
  );
  printTimes(`First screen, ${USUAL_WATCHES} watches × ${ENTRIES_PER_WATCH} entries`, usual);
  printTimes(`First screen, ${MANY_WATCHES} watches × ${ENTRIES_PER_WATCH} entries`, many);
  printRatio('First screen at ten times the size', median(many) / median(usual), { atMost: 2 });
}

async function benchQueries(rig: Rig): Promise<void> {
  const page = await rig.open('dashboard.html');
  await page.waitForSelector('[aria-label="Select all"]:enabled');
  for (const [label, values] of [
    ['Search', ['l', 'la', 'lamp', 'oak lamp', 'gifts', 'shop-7', '']],
    ['Sort by', ['name', 'cheapest', 'drop', 'shop', 'newest']],
  ] as const) {
    const times = await inTurns(values.map((value) => () => timeToAnswer(page, label, value)));
    printTimes(`${label}, ${MANY_WATCHES} watches`, times.flat());
  }
  await page.close();
}

async function benchLongHistory(rig: Rig): Promise<void> {
  const add = await seeder(rig);
  for (const entries of LONG_HISTORIES) await add(entries, entries);
  const [shorter = [], longer = []] = await inTurns(
    LONG_HISTORIES.map((entries) => () => timeToShow(rig, `watch/watch-${entries}`, '.chart canvas')),
  );
  printTimes(`A product with ${LONG_HISTORIES[0]} entries`, shorter);
  printTimes(`A product with ${LONG_HISTORIES[1]} entries`, longer);
  printRatio('A product with ten times the history', median(longer) / median(shorter), { atMost: 10 });
}

const rigs: Rig[] = [];
try {
  for (const watches of [USUAL_WATCHES, MANY_WATCHES]) rigs.push(await seededRig(watches));
  const [small, large] = rigs as [Rig, Rig];
  await benchFirstScreen(small, large);
  await benchQueries(large);
  await benchLongHistory(small);
} finally {
  for (const rig of rigs) await rig.stop();
}
