// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { readProduct } from '@/lib/extract/product';
import { parse } from '../extract/pages';
import { following } from './scene';

const NAME = 'Arc Lamp';
const BUY = '<button>Add to cart</button>';
const price = (amount) => `<p><span class="price">€${amount}.00</span></p>`;

/** The alerts of a watch at €100, once a check has found this buy box. */
async function alertsAfter(box, name = NAME, availability = 'InStock') {
  const lamp = await following(100, { name: NAME, availability, source: 'visible' });
  const page = parse(`<title>${name}</title><main><h1>${name}</h1>${box}</main>`);
  await lamp.check(readProduct(page, (await lamp.watch()).url).reading);
  return lamp.alerts();
}

test.each([
  ['a used one in its place', `<h2>Buy used:</h2>${price(70)}<p>Like new</p>${BUY}`],
  ['a used one, labelled below', `${price(70)}<p>Used - Very Good</p>${BUY}`],
  ['a refurbished one, by its name', price(70) + BUY, `${NAME} (Refurbished)`],
  [
    'a subscription that is now the default',
    `${price(85)}<label><input type="radio" name="plan" checked> Subscribe and save €85.00</label>
     <label><input type="radio" name="plan"> One-time purchase €100.00</label>${BUY}`,
  ],
  [
    'a member’s price',
    `<p><span class="price">€85.00</span> <span>Member price</span></p><p>Regular price <span>€100.00</span></p>${BUY}`,
  ],
  ['a deposit', '<p><span class="price">€60.00</span> deposit</p><button>Pre-order</button>'],
  ['a deposit, in German', '<p>Anzahlung: <span class="price">60,00 €</span></p><button>Vorbestellen</button>'],
  ['an instalment', `<p>2 cuotas de <span class="price">55,00 €</span></p><p>Total 110,00 €</p>${BUY}`],
  [
    'a price in the shop’s app',
    `<p>App-only price <span class="price">€90.00</span></p><p>Web price €100.00</p>${BUY}`,
  ],
  [
    'an extra, where the price is withheld',
    `<p>See price in cart</p><p>Add a protection plan <span class="price">€59.00</span></p>${BUY}`,
  ],
])('%s is no drop', async (_, box, name) => {
  expect((await alertsAfter(box, name)).filter((alert) => alert !== 'maybe-changed null')).toEqual([]);
});

test.each([
  ['alone', price(70) + BUY],
  ['beside a link to used offers', `${price(70)}<a href="/offers">3 used offers</a>${BUY}`],
  ...['Members get free shipping', 'Members earn double points', 'Financing available', 'plus deposit', 'Outlet'].map(
    (label) => [`beside “${label}”`, `<p><span class="price">€70.00</span> <small>${label}</small></p>${BUY}`],
  ),
  ['beside its instalments', `<p><span class="price">€70.00</span> or 4 payments of €17.50</p>${BUY}`],
])('a lower price %s is a drop', async (_, box) => {
  expect(await alertsAfter(box)).toEqual(['drop 70']);
});

test.each([
  ['<p>Back in stock soon</p><button>Join the waitlist</button>', []],
  ['<p>Bald wieder da</p><button>Erinnere mich</button>', []],
  ['<p>Bientôt disponible</p>', []],
  [`<p>Back in stock</p>${BUY}`, ['restock 100']],
])('a sold-out page that comes to show %s gives %j', async (box, alerts) => {
  expect(await alertsAfter(price(100) + box, NAME, 'OutOfStock')).toEqual(alerts);
});
