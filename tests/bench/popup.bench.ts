import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { builtExtension } from '@/scripts/build';
import { median } from '@/scripts/statistics';
import type { Rig } from '@/tests/e2e/support/rig';
import { click, see } from '@/tests/e2e/support/ui';
import { MANY_WATCHES, seededRig, USUAL_WATCHES } from './seed';
import { printRatio, printTimes } from './support/report';
import { REVIEWS } from './support/reviews';

const ROUNDS = Number(process.env.ROUNDS ?? 11);
/** Lets the page's load and the worker's start or end pass before a click is timed. */
const SETTLE_MS = 400;

interface Case {
  name: string;
  rig: Rig;
  popup: 'popup.html' | 'empty.html';
  url: string;
  worker: 'awake' | 'asleep';
  /** An icon that is not pinned first slides into the toolbar, which delays every popup alike. */
  isPinned: boolean;
  times: number[];
}

/** The shipped build, and beside it a popup of one word and no script. */
function buildWithEmptyPopup(): string {
  const folder = mkdtempSync(join(tmpdir(), 'pricemark-bench-'));
  cpSync(builtExtension(), folder, { recursive: true });
  writeFileSync(join(folder, 'empty.html'), '<!doctype html><p elementtiming="answer">Empty</p>');
  return folder;
}

/** When the browser put the popup's answer on screen, in milliseconds since 1970. */
function paintedAt(popup: Page): Promise<number> {
  return popup.evaluate(
    () =>
      new Promise<number>((resolve) => {
        new PerformanceObserver((list) => {
          const painted = list.getEntries().find(({ identifier }) => identifier === 'answer');
          if (painted) resolve(performance.timeOrigin + painted.startTime);
        }).observe({ type: 'element', buffered: true });
      }),
  );
}

async function clickToPaint({ rig, popup, url, worker, isPinned }: Case): Promise<number> {
  await rig.pinIcon(isPinned);
  const backstage = await rig.backstage();
  await backstage.evaluate((path) => chrome.action.setPopup({ popup: path }), popup);
  await rig.worker();
  // An open page would keep the extension's process and its database warm.
  await backstage.close();
  const tab = await rig.visit(url);
  await delay(SETTLE_MS);
  // Only now, since every page that loads wakes the worker.
  if (worker === 'asleep') await rig.killWorker();
  await delay(SETTLE_MS);

  const opened = rig.browser.waitForTarget((target) => target.url() === rig.urlOf(popup));
  const clickedAt = performance.timeOrigin + performance.now();
  await rig.extension.triggerAction(tab);
  const page = await (await opened).asPage();
  const time = (await paintedAt(page)) - clickedAt;
  await page.close();
  await tab.close();
  return time;
}

/** A shop with a product that is watched and one that is not, and a page with no product. */
async function openShop(rig: Rig): Promise<Record<'watched' | 'unwatched' | 'unmarked' | 'other', string>> {
  const shop = rig.shop();
  const watched = shop.product({ name: 'Arc Lamp', extraHtml: REVIEWS }).url;
  await rig.acceptPrompt(watched);
  const tab = await rig.visit(watched);
  const popup = await rig.popup(tab);
  await click(popup, 'Watch');
  await see(popup, 'Watching');
  await popup.close();
  await tab.close();
  return {
    watched,
    unwatched: shop.product({ name: 'Desk Lamp', extraHtml: REVIEWS }).url,
    unmarked: shop.product({ name: 'Floor Lamp', markup: 'none', extraHtml: REVIEWS }).url,
    other: shop.route('/about', '<h1>About us</h1><p>We make lamps.</p>'),
  };
}

const folder = buildWithEmptyPopup();
const [usual, many] = [await seededRig(USUAL_WATCHES), await seededRig(MANY_WATCHES)];
try {
  await usual.restart(folder);
  await many.restart(folder);
  const pages = await openShop(usual);
  await openShop(many);

  const cases: Case[] = [];
  const add = (name: string, url: string, differences: Partial<Case> = {}): Case => {
    const added: Case = {
      name,
      url,
      rig: usual,
      popup: 'popup.html',
      worker: 'asleep',
      isPinned: false,
      times: [],
      ...differences,
    };
    cases.push(added);
    return added;
  };
  const emptyAwake = add('Empty popup', pages.unwatched, { popup: 'empty.html', worker: 'awake' });
  const priceAwake = add('Price', pages.unwatched, { worker: 'awake' });
  const empty = add('Empty popup', pages.unwatched, { popup: 'empty.html' });
  const price = add('Price', pages.unwatched);
  const emptyPinned = add('Empty popup, pinned', pages.unwatched, { popup: 'empty.html', isPinned: true });
  const pricePinned = add('Price, pinned', pages.unwatched, { isPinned: true });
  const unmarked = add('Price without markup', pages.unmarked);
  const watched = add('Watched offer', pages.watched);
  const watchedOfMany = add(`Watched offer of ${MANY_WATCHES}`, pages.watched, { rig: many });
  const list = add('Watch list', pages.other);
  const listOfMany = add(`Watch list of ${MANY_WATCHES}`, pages.other, { rig: many });

  // The cases take turns, so that a busy moment on the machine slows them all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const each of cases) each.times.push(await clickToPaint(each));
  }

  console.log(`From the click to the paint, with ${USUAL_WATCHES} watches unless it says otherwise`);
  for (const { name, worker, times } of cases) printTimes(`${name}, worker ${worker}`, times);
  const compare = (slow: Case, base: Case, atMost: number): void =>
    printRatio(`${slow.name} / ${base.name}, ${slow.worker}`, median(slow.times) / median(base.times), { atMost });
  compare(priceAwake, emptyAwake, 1.2);
  compare(price, empty, 1.2);
  compare(pricePinned, emptyPinned, 1.2);
  compare(unmarked, empty, 1.2);
  compare(watched, empty, 1.2);
  compare(watchedOfMany, watched, 1.2);
  compare(listOfMany, list, 1.2);
} finally {
  await usual.stop();
  await many.stop();
  rmSync(folder, { recursive: true });
}
