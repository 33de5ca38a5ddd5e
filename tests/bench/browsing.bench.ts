// What "Remember prices I see" and the chip add to a page, against one reading of it.
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { median } from '@/scripts/statistics';
import { Rig } from '@/tests/e2e/support/rig';
import { backstageOf, startWatching } from '@/tests/e2e/watching/watcher';
import { printRatio, printTimes } from './support/report';
import { REVIEWS } from './support/reviews';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
/** Longer than the extension waits before it reads a page. */
const AFTER_LOAD_MS = 4000;

const rig = await new Rig().start();
const productAt = (host: string): string => rig.shop(host).product({ extraHtml: REVIEWS }).url;
const URLS = {
  'another site': productAt('other.test'),
  unwatched: productAt('allowed.test'),
  watched: productAt('watched.test'),
};

/** Loads a page, does a job, and gives the time that its main thread has run, which a busy machine hardly changes. */
async function measure(url: string, job: (tab: Page) => Promise<unknown>) {
  const tab = await rig.browser.newPage({ type: 'window' });
  const session = await tab.createCDPSession();
  let wasEntered = false;
  session.on('Runtime.executionContextCreated', ({ context }) => {
    wasEntered ||= context.origin.startsWith('chrome-extension:');
  });
  await Promise.all([
    session.send('Runtime.enable'),
    session.send('Performance.enable', { timeDomain: 'threadTicks' }),
  ]);
  const busy = async (): Promise<number> =>
    ((await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? 0) *
    1000;
  await tab.goto(url);
  await job(tab);
  const total = await busy();
  await tab.close();
  return { total, wasEntered };
}

await rig.grant(URLS.unwatched, URLS.watched);
const stage = await backstageOf(rig);
await startWatching(stage, URLS.watched);
const runs = new Map<string, { total: number; wasEntered: boolean }[]>();
const note = (name: string, run: { total: number; wasEntered: boolean }) =>
  runs.set(name, [...(runs.get(name) ?? []), run]);

for (let round = 0; round < ROUNDS; round++) {
  for (const isOn of [false, true]) {
    await stage.ask('setBrowsing', { remembersPrices: isOn, showsChip: isOn });
    const pages = Object.entries(URLS).map(async ([name, url]) =>
      note(`${name}, ${isOn ? 'on' : 'off'}`, await measure(url, () => delay(AFTER_LOAD_MS))),
    );
    await Promise.all(pages);
  }
  await stage.ask('setBrowsing', { remembersPrices: false, showsChip: false });
  note(
    'unwatched, off, read once',
    await measure(URLS.unwatched, () => delay(AFTER_LOAD_MS).then(() => stage.read(URLS.unwatched))),
  );
}
await rig.stop();

const totals = (name: string): number[] => (runs.get(name) ?? []).map(({ total }) => total);
const added = (name: string, base: string): number => median(totals(name)) - median(totals(base));
for (const name of [...runs.keys()].sort()) printTimes(`Main thread: ${name}`, totals(name));
const reading = added('unwatched, off, read once', 'unwatched, off');
printRatio('Remembering, in readings', added('unwatched, on', 'unwatched, off') / reading, { atMost: 1 });
printRatio('The chip, in readings', added('watched, on', 'watched, off') / reading, { atMost: 1 });
for (const name of ['another site, on', 'unwatched, off', 'unwatched, on']) {
  console.log(
    `Loads in which any script of ours ran: ${name}: ${runs.get(name)?.filter((run) => run.wasEntered).length} of ${ROUNDS}`,
  );
}
