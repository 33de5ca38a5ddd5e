import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { toNumber } from '@/lib/core/money/money';
import { Rig } from '@/tests/e2e/support/rig';
import { backstageOf } from '@/tests/e2e/watching/watcher';
import { productPage } from '@/tests/shop/product-page';
import { sendHtml } from '@/tests/shop/shop';
import { expectedOf, scripts } from './script';

const SHOPS = 25;
const WATCHES = Number(process.env.WATCHES ?? 500);
/** These need a tab. */
const SCRIPTED = 10;
/** The last rounds have no kills, because a new worker would hide a leak. */
const KILLS_BY_ROUND = [17, 17, 16, 0, 0].map((kills) => Math.floor((kills * WATCHES) / 500));
const ROUND_LIMIT_MS = 15 * 60_000;
const MEMORY_GROWTH_LIMIT = 1.2;

const FAIL = {
  403: (response) => response.writeHead(403).end(),
  404: (response) => response.writeHead(404).end(),
  500: (response) => response.writeHead(500).end(),
  challenge: (response) => sendHtml(response, '<title>Just a moment...</title><h1>Verify you are human</h1>'),
  redirect: (response) => response.writeHead(302, { location: '/' }).end(),
  dropped: (response) => response.destroy(),
};

const rig = await new Rig().start();
const session = await rig.browser.target().createCDPSession();
const delivered = [];
let round = 0;

const products = scripts(WATCHES, KILLS_BY_ROUND.length).map((steps, index) => {
  const shop = rig.shop(`shop${index % SHOPS}.test`);
  const product = shop.product({ name: `Lamp ${index}`, sku: `L${index}`, scripted: index < SCRIPTED });
  shop.route('/', '<title>Lamps</title><h1>Welcome</h1>');
  shop.route(new URL(product.url).pathname, (_request, response) => {
    const { cents, inStock, failure } = steps[round];
    if (failure) FAIL[failure](response);
    else sendHtml(response, productPage({ ...product, price: (cents / 100).toFixed(2), inStock }));
  });
  return { url: product.url, steps };
});

/** The resident memory of all the browser's processes. */
async function megabytes() {
  const ids = (await session.send('SystemInfo.getProcessInfo')).processInfo.map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return (
    sizes
      .trim()
      .split(/\s+/)
      .reduce((sum, size) => sum + Number(size), 0) / 1024
  );
}

async function waitFor(isDone, what) {
  const deadline = Date.now() + ROUND_LIMIT_MS;
  while (!(await isDone())) {
    assert(Date.now() < deadline, `Gave up waiting for ${what}.`);
    await sleep(1000);
  }
}

async function watchAll(stage) {
  const fetched = products.slice(SCRIPTED).map(({ url }) => ({ url }));
  await stage.ask('watchAddresses', fetched);
  await waitFor(async () => (await stage.listWatches()).every(({ lastCheck }) => lastCheck), 'the first readings');
  for (const { url } of products.slice(0, SCRIPTED)) await stage.watch(url);
  const methods = async () => (await stage.listWatches()).map(({ check }) => check.via);
  await waitFor(async () => (await methods()).every(Boolean), 'the first checks');
  assert.equal((await methods()).filter((method) => method === 'tab').length, SCRIPTED);
}

async function playRound(stage, kills) {
  const start = Date.now();
  let [killed, peak] = [0, 0];
  await stage.ask('checkNow', { ids: null });
  await waitFor(async () => {
    peak = Math.max(peak, await megabytes());
    const progress = await stage.checkProgress();
    if (progress && killed < kills && progress.done > ((killed + 1) * 0.8 * WATCHES) / kills) {
      await rig.worker();
      await rig.killWorker();
      // The first time, nothing but its own alarm brings the worker back. One that dies while answering fails the request.
      if (++killed > 1) stage.ask('afterImport', null).catch(() => {});
    }
    return !progress;
  }, `round ${round}`);
  assert.equal(killed, kills, 'worker kills');
  const rate = WATCHES / ((Date.now() - start) / 1000);
  console.log(
    `Round ${round}: ${killed} kills, ${rate.toFixed(1)} checks a second, peak memory ${Math.round(peak)} MB`,
  );
  return peak;
}

async function verify(stage) {
  const isSent = ({ notified, deliveries }) => notified && deliveries[0].state === 'sent';
  await waitFor(async () => (await stage.listAlerts()).every(isSent), 'the deliveries');
  const alerts = (await stage.listAlerts()).reverse();
  const cents = (price) => Math.round(toNumber(price) * 100);
  let entries = 0;
  for (const { url, steps } of products) {
    const { id } = await stage.findWatchByUrl(url);
    const history = (await stage.historyOf(id)).map(({ price, availability }) => `${cents(price)} ${availability}`);
    const raised = alerts
      .filter(({ watchId, kind }) => watchId === id && kind !== 'attention')
      .map(({ kind, price }) => `${kind} ${cents(price)}`);
    assert.deepEqual({ url, history, alerts: raised }, { url, ...expectedOf(steps) });
    entries += history.length;
  }
  assert.deepEqual(new Set(delivered), new Set(alerts.map(({ id }) => id)), 'the ids that the webhook got');
  const isLeftover = (page) => /\.test\/|checking\.html/.test(page.url());
  await waitFor(() => !rig.browser.targets().some(isLeftover), 'the last tab to close');
  assert.deepEqual(rig.web.strays, []);

  const later = products.flatMap(({ steps }) => steps.slice(1));
  console.log(`${later.length} checks, ${later.filter(({ failure }) => failure).length} of them failures`);
  console.log(`${entries} entries and ${alerts.length} alerts, all as scripted; no tab left`);
  console.log(`The webhook got every alert, ${delivered.length - alerts.length} of them a second time`);
}

try {
  const webhookUrl = rig.shop('hooks.test').route('/hook', async (request, response) => {
    delivered.push((await json(request)).id);
    response.end();
  });
  await rig.grant(webhookUrl, ...products.slice(0, SHOPS).map(({ url }) => url));
  const stage = await backstageOf(rig);
  await (await rig.module('tests/e2e/support/alerts.ts')).addChannel('webhook', webhookUrl);
  await watchAll(stage);
  console.log(`Watching ${WATCHES} products at ${SHOPS} shops`);

  const peaks = [];
  for (const kills of KILLS_BY_ROUND) {
    round++;
    peaks.push(await playRound(stage, kills));
  }
  await verify(stage);
  assert(peaks.at(-1) <= peaks[0] * MEMORY_GROWTH_LIMIT, 'Memory grew from the first round to the last.');
} finally {
  await rig.stop();
}
