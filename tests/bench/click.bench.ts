// What one click of the toolbar icon costs the shop's page, beside a markup-only peer that is injected and run.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { launchHeadless } from '@/scripts/browser/headless';
import { builtExtension } from '@/scripts/build';
import { CORPUS, savedPages } from '@/scripts/corpus/folder';
import { showSavedPage } from '@/scripts/corpus/load';
import { median, quantile } from '@/scripts/statistics';
import { peerExtension } from './support/peer';
import { printRatio, printTimes } from './support/report';

const QUIET_MS = 200;
/** Less main-thread time than this in such a while is quiet. */
const IDLE_MS = 1.5;
const MOST_WAITS = 25;

const browser = await launchHeadless({ enableExtensions: true, defaultViewport: { width: 1280, height: 900 } });
const [ours, peer] = [
  await browser.installExtension(builtExtension()),
  await browser.installExtension(peerExtension()),
];
await browser.waitForTarget((target) => target.url().endsWith('#/welcome'));

/** The processor time of a tab's main thread, from a click until all is quiet. A new tab is a new, cold process. */
async function timeClick(extension, load) {
  const tab = await browser.newPage();
  await load(tab);
  // A saved page's animations never end, and would be charged to whoever clicks.
  await tab.evaluate('for (const animation of document.getAnimations()) animation.pause()');
  const session = await tab.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const onceQuiet = async () => {
    let last = await spent();
    for (let wait = 0; wait < MOST_WAITS; wait++) {
      await delay(QUIET_MS);
      const now = await spent();
      if (now - last < IDLE_MS) return now;
      last = now;
    }
    return Number.NaN;
  };

  const before = await onceQuiet();
  const opened = browser.waitForTarget((target) => target.url().endsWith(`${extension.id}/popup.html`));
  await extension.triggerAction(tab);
  const popup = await (await opened).asPage();
  await popup.waitForSelector('main.stack', { timeout: 120_000 });
  const ms = (await onceQuiet()) - before;
  const text = await popup.evaluate('document.title + document.body.innerText');
  await popup.close();
  await tab.close();
  return { ms, text };
}

async function benchCorpus() {
  // No rule was tuned to the test split.
  const pages = savedPages(join(CORPUS, 'products')).filter(({ split }) => split === (process.env.SPLIT ?? 'test'));
  const rows = [];
  for (const page of pages.slice(0, Number(process.env.PAGES ?? pages.length))) {
    const load = (tab) => showSavedPage(tab, page);
    rows.push({ ours: await timeClick(ours, load), peer: await timeClick(peer, load) });
  }
  const finished = rows.filter((row) => row.peer.text === 'read' && row.ours.ms + row.peer.ms > 0);
  console.log(
    `${rows.length} pages, less ${rows.length - finished.length} that never rest or on which the peer throws`,
  );
  const [mine, theirs] = ['ours', 'peer'].map((who) => finished.map((row) => row[who].ms));
  printTimes('a whole click', mine);
  printTimes('the peer, injected and run', theirs);
  printRatio('peer / click, median', median(theirs) / median(mine), { atLeast: 2.5 });
  printRatio('peer / click, p95', quantile(theirs, 0.95) / quantile(mine, 0.95), { atLeast: 2.5 });
}

const PRODUCT = '<h2>Lamp</h2><p class="price">$64.00</p><button>Add to cart</button>';

/** Pages with no markup and the product last, so that all of each must be read. */
const GROWING = {
  'cards (2 MB)': (times) => {
    const card = (n) =>
      `<li class="item"><a href="/p/${n}"><img alt="">Thing number ${n}</a><p>${'Plain words about it. '.repeat(12)}</p><b class="price">$${n}.50</b></li>`;
    return `<ul hidden>${Array.from({ length: 5500 * times }, (_, n) => card(n + 1)).join('')}</ul>`;
  },
  'numbers apart by commas': (times) => `<p hidden>${'<a href="/m">123</a>, '.repeat(1600 * times)}</p>`,
  'a long class name': (times) => `<p class="${'a'.repeat(30_000 * times)}">$5.00</p>`,
};

async function timePage(body, expected) {
  const { ms, text } = await timeClick(ours, async (tab) => {
    await tab.setRequestInterception(true);
    tab.on('request', (request) => request.respond({ contentType: 'text/html', body: `<title>Lamp</title>${body}` }));
    await tab.goto('http://shop.test/products/lamp', { timeout: 120_000 });
  });
  if (!text.includes(expected)) throw new Error(`Expected "${expected}", but the popup says: ${text}`);
  return ms;
}

async function benchSizes() {
  for (const [name, make] of Object.entries(GROWING)) {
    const [usual, large] = [await timePage(make(1) + PRODUCT, '$64.00'), await timePage(make(10) + PRODUCT, '$64.00')];
    printRatio(`ten times the ${name}, from ${usual.toFixed(0)} ms`, large / usual, { atMost: 12 });
  }
  printTimes('refusing 600,000 elements', [await timePage(`<p hidden>${'<b>1</b>'.repeat(600_000)}`, 'too large')]);
}

if (existsSync(CORPUS)) await benchCorpus();
else console.log('No corpus beside the project: the comparison with the peer is skipped.');
if (!process.env.PAGES) await benchSizes();
await browser.close();
