import { beforeAll, describe, expect, test } from 'vitest';
import { shopPage } from '@/tests/shop/product-page';
import { sendHtml } from '@/tests/shop/shop';
import { NO_TOOLBAR, useRig } from '../support';
import { backstageOf, startWatching } from './watcher';

const rig = useRig(NO_TOOLBAR);
let stage = null;

beforeAll(async () => {
  await rig.grant('http://*/*');
  stage = await backstageOf(rig);
});

const page = (box, script) =>
  shopPage(
    'Wool Rug',
    `<h1>Wool Rug</h1><p class="price" id="price">$100.00</p>${box}<button>Add to cart</button><script>${script}</script>`,
  );
const newsOf = async (watch) => [await watch.history(), await watch.alerts()];

describe.concurrent('no news comes of', () => {
  test('a discount that a timer brings late', async () => {
    let delay = 0;
    const url = rig.shop('timer.test').route('/rug', (_request, response) => {
      const discount = "price.textContent = '$' + 8 * 10 + '.00'";
      sendHtml(response, page('', delay ? `setTimeout(() => ${discount}, ${delay})` : discount));
    });
    const watch = await startWatching(stage, url);
    delay = 4000;
    await watch.check();
    expect(await newsOf(watch)).toEqual([[80], []]);
  });

  test('a drop in the HTML that a new script takes back', async () => {
    const shop = rig.shop('held.test');
    const watch = await startWatching(stage, shop.route('/rug', page('', '')));
    shop.route(
      '/rug',
      page('', "price.textContent = '$' + 10 * 10 + '.00'").replace('$100.00', () => '$80.00'),
    );
    const { check } = await watch.check();
    expect([watch.method, check.via, await newsOf(watch)]).toEqual(['fetch', 'tab', [[100], []]]);
  });

  test.each([
    ['late', 'price', (_response, answer) => setTimeout(answer, 9000)],
    ['never', 'error', (response) => response.writeHead(503).end()],
  ])('an option’s price that the shop sends %s', async (name, outcome, falter) => {
    const shop = rig.shop(`${name}.test`);
    const menu = '<label>Size <select id="size"><option>Small</option><option>Large</option></select></label>';
    const script =
      "size.onchange = async () => { const reply = await fetch('/price'); if (reply.ok) price.textContent = await reply.text() }";
    const url = shop.route('/rug', page(menu, script));
    shop.route('/price', '$150.00');
    const watch = await startWatching(stage, url, 'option + option');
    shop.route('/price', (_request, response) => falter(response, () => sendHtml(response, '$150.00')));
    expect([(await watch.check()).lastCheck.outcome, await newsOf(watch)]).toEqual([outcome, [[150], []]]);
  });

  test.each([503, 403])('a buy button that stays open since the request for stock got a %i', async (status) => {
    const shop = rig.shop(`stock-${status}.test`);
    const script = `price.textContent = '';
      fetch('/price').then(async (reply) => { price.textContent = await reply.text() });
      fetch('/stock').then(({ ok }) => ok && Object.assign(document.querySelector('#price + button'), { disabled: true, textContent: 'Sold out' }))`;
    const url = shop.route('/rug', page('', script));
    shop.route('/price', '$100.00');
    shop.route('/stock', 'none');
    const watch = await startWatching(stage, url, 'h1');
    shop.route('/price', (_request, response) => setTimeout(() => sendHtml(response, '$100.00'), 3000));
    shop.route('/stock', (_request, response) => response.writeHead(status).end());
    expect([(await watch.check()).lastCheck.outcome, await newsOf(watch)]).toEqual(['error', [[100], []]]);
  });
});

test('a drop is told at the second try where the shop forbids one of its own requests every time', async () => {
  const shop = rig.shop('forbidding.test');
  shop.route('/account', (_request, response) => response.writeHead(403).end());
  const rug = page('', "fetch('/account')");
  const watch = await startWatching(stage, shop.route('/rug', rug));
  shop.route(
    '/rug',
    rug.replace('$100.00', () => '$80.00'),
  );
  await watch.check();
  await watch.check();
  expect(await newsOf(watch)).toMatchObject([[100, 80], [{ kind: 'drop' }]]);
});

test('a check that has opened a list goes on to choose in it, though no price has moved', async () => {
  const offers = [70, 90].map((price) => ({ '@type': 'Offer', sku: `RUG-${price}`, price, priceCurrency: 'USD' }));
  const markup = JSON.stringify({ '@type': 'Product', name: 'Wool Rug', offers });
  const box = `<script type="application/ld+json">${markup}</script><p>Size</p>
    <button id="opener" aria-haspopup="listbox">Choose a size</button><div id="list"></div><i id="both-clicks"></i>`;
  const script = `price.textContent = 'From $65.00';
    const choose = () => { list.innerHTML = ''; document.getElementById('opener').textContent = 'Large'; price.textContent = '$90.00'; };
    document.getElementById('both-clicks').onclick = choose;
    document.getElementById('opener').onclick = () => {
      list.innerHTML = '<ul role="listbox"><li role="option">Small</li><li role="option">Large</li></ul>';
      list.querySelector('li + li').onclick = choose;
    };`;
  const watch = await startWatching(stage, rig.shop('closed.test').route('/rug', page(box, script)), '#both-clicks');
  expect((await watch.check()).lastCheck.outcome).toBe('price');
  expect(await newsOf(watch)).toEqual([[90], []]);
});
