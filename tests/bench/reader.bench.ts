// The shipped reader's first call on a page, beside a markup-only peer and one bare pass over the document.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { buildSync } from 'esbuild';
import { launchHeadless } from '@/scripts/browser/headless';
import { ROOT } from '@/scripts/browser/module';
import { builtExtension } from '@/scripts/build';
import { CORPUS, savedPages } from '@/scripts/corpus/folder';
import { showSavedPage } from '@/scripts/corpus/load';
import { median, quantile } from '@/scripts/statistics';
import { installInjected } from './support/injected';
import { printRatio, printTimes } from './support/report';

const readerScript = readFileSync(join(builtExtension(), 'reader.js'), 'utf8');
const peerScript = buildSync({
  stdin: {
    contents: "import Extractor from '@marbec/web-auto-extractor'; globalThis.Extractor = Extractor;",
    resolveDir: ROOT,
  },
  bundle: true,
  minify: true,
  write: false,
  // The reader's own hint to compile it all when it is injected.
  banner: { js: readerScript.slice(0, readerScript.indexOf('\n')) },
}).outputFiles[0].text;

const READ = 'pricemark.reader.read({})';
const PRICE = `pricemark.reader.glance({}) ?? ${READ}`;
const PEER = '(() => { try { return !!new Extractor().parse(document.documentElement.outerHTML); } catch {} })()';
const FLOOR = '(() => { for (const walker = document.createTreeWalker(document); walker.nextNode(); ); })()';

const browser = await launchHeadless({
  enableExtensions: true,
  defaultViewport: { width: 1280, height: 900 },
});
const reader = await installInjected(browser, readerScript);
const peer = await installInjected(browser, peerScript);
const floor = await installInjected(browser, '');

/** The reader's calls in the popup's order. A glance ends the timing only if the whole reading then bears it out. */
async function timeReader(tab) {
  const first = await reader.firstCall(tab, PRICE);
  if (first.result.kind) return { injectMs: first.injectMs, priceMs: first.ms, wholeMs: first.ms, glance: 'none' };
  const whole = await reader.call(READ);
  const { sure, price } = whole.result;
  const isFinal = sure && !price.isRange && isDeepStrictEqual(price.value, first.result);
  const wholeMs = first.ms + whole.ms;
  return {
    injectMs: first.injectMs,
    priceMs: isFinal ? first.ms : wholeMs,
    wholeMs,
    glance: isFinal ? 'final' : 'undone',
  };
}

async function benchCorpus() {
  const rows = [];
  for (const page of savedPages(join(CORPUS, 'products'))) {
    // A new tab is a new process. The reader goes first, and so alone pays for the engine's own first steps.
    const tab = await browser.newPage();
    await showSavedPage(tab, page);
    rows.push({
      ours: await timeReader(tab),
      floor: await floor.firstCall(tab, FLOOR),
      peer: await peer.firstCall(tab, PEER),
    });
    await tab.close();
  }
  const finished = rows.filter((row) => row.peer.result);
  const count = (glance) => finished.filter(({ ours }) => ours.glance === glance).length;
  console.log(`${rows.length} pages, less ${rows.length - finished.length} on which the peer throws`);
  console.log(`A glance gave the final price on ${count('final')}, and was undone on ${count('undone')}`);
  const report = (name, time) => {
    const times = finished.map(time);
    printTimes(name, times);
    return times;
  };
  const price = report('reader, first call, to the final price', ({ ours }) => ours.priceMs);
  const peers = report('peer, first call', ({ peer }) => peer.ms);
  report('floor', ({ floor }) => floor.ms);
  report('reader, to every field', ({ ours }) => ours.wholeMs);
  report('injecting the reader', ({ ours }) => ours.injectMs);
  report('injecting the peer', ({ peer }) => peer.injectMs);
  printRatio('peer / reader, median', median(peers) / median(price), { atLeast: 10 });
  printRatio('peer / reader, p95', quantile(peers, 0.95) / quantile(price, 0.95), { atLeast: 5 });
}

/** A page with no markup and its product last, so that all of it must be read. */
function pageOf(megabytes) {
  const card = (n) =>
    `<li class="item"><a href="/p/${n}"><img alt="">Thing number ${n}</a><p>${'Plain words about it. '.repeat(12)}</p><b class="price">$${n}.50</b></li>`;
  const count = Math.round((megabytes * 1e6) / card(1000).length);
  const cards = Array.from({ length: count }, (_, n) => card(n + 1)).join('');
  return `<title>Lamp</title><ul hidden>${cards}</ul><h2>Lamp</h2><p class="price">$64.00</p><button>Add to cart</button>`;
}

async function benchSizes() {
  const time = async (html, kind) => {
    const tab = await browser.newPage();
    await tab.setRequestInterception(true);
    tab.on('request', (request) => request.respond({ contentType: 'text/html', body: html }));
    await tab.goto('http://shop.test/products/lamp', { timeout: 120_000 });
    const { result, ms } = await reader.firstCall(tab, PRICE);
    if (result.kind !== kind) throw new Error(`Expected ${kind}, read ${result.kind}.`);
    await tab.close();
    return ms;
  };
  const [small, large] = [[], []];
  for (let round = 0; round < 3; round++) {
    small.push(await time(pageOf(2), 'product'));
    large.push(await time(pageOf(20), 'product'));
  }
  printTimes('a 2 MB page', small);
  printTimes('a 20 MB page', large);
  printRatio('20 MB / 2 MB', median(large) / median(small), { atMost: 12 });
  printTimes('refusing 600,000 elements', [await time(`<p hidden>${'<b>1</b>'.repeat(600_000)}`, 'refused')]);
  printTimes('refusing 500 levels', [await time('<div>'.repeat(500), 'refused')]);
}

printRatio('injected reader / 100 kB', Buffer.byteLength(readerScript) / 100_000, { atMost: 1 });
await benchSizes();
if (existsSync(CORPUS)) await benchCorpus();
else console.log('No corpus beside the project: the comparison with the peer is skipped.');
await browser.close();
