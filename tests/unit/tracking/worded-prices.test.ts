// @vitest-environment happy-dom
// What a watch tells when a second amount joins its price, and only words say which of them counts.
import { describe, expect, test } from 'vitest';
import { readProduct } from '@/lib/extract/product';
import { watchOffer } from '@/lib/tracking/watch';
import { offer, productData, productPage, URL } from '../extract/pages';
import { START, sceneOf } from './scene';

const price = (amount) => `<span class="price">$${amount}.00</span>`;
const line = (...parts) => `<p>${parts.join(' ')}</p>`;
const PLAIN = line(price(120));

function shown(box, stated, knowledge) {
  const page = productPage(box, { head: stated ? productData(offer(stated)) : '' });
  return { ...readProduct(page, URL, knowledge).reading, loadedAt: undefined };
}

async function alertsOver(first, ...later) {
  const scene = sceneOf((await watchOffer(first, { pick: null, allowed: true }, START)).id);
  for (const next of [first, ...later]) await scene.check(next);
  return scene.alerts();
}

describe.each([
  ['no', null],
  ['fresh', 96],
  ['stale', 120],
])('with %s product data', (_, stated) => {
  test.each([
    line('Regular price:', price(120)) + line('Sale price:', price(96)),
    line('Price:', price(120)) + line('Sale Price:', price(96)),
    line('Our price:', price(120)) + line('Special price:', price(96)) + line('You save $24.00'),
    line('通常価格', price(120), '(税込)') + line('セール価格', price(96), '(税込)'),
    line('Was $120.00 USD, now $96.00 USD'),
    line(price(96)) + line('Usually $120.00'),
    line(price(96), '<small>Reduced from $120.00</small>'),
    line('Deal of the week', price(96), '<s>$120.00</s>'),
    line('Offer of the month:', price(96), '<s>$120.00</s>'),
    line(price(96), 'this week only') + line('Was $120.00'),
    line(price(96)) + line('Get $50 off instantly: Pay $46.00 upon approval for our Visa card.'),
  ])('%s is a drop', async (box) => {
    expect(await alertsOver(shown(PLAIN, stated && 120), shown(box, stated))).toEqual(['drop 96']);
  });
});

describe.each([null, 120])('with %s in the product data', (stated) => {
  test.each([
    line('Student price', price(96)),
    line('First order price', price(96)),
    line('Sign up and get it for', price(96)),
    line('or', price(114), 'by bank transfer'),
    line('Get $50 off instantly: Pay', price(70), 'upon approval for our Visa card.'),
    line('Pay', price(70), 'after $50 off when you open an account'),
    line('Sale price', price(96), 'for members'),
  ])('%s is no news under the price', async (extra) => {
    expect(await alertsOver(shown(PLAIN, stated), shown(PLAIN + extra, stated))).toEqual([]);
  });
});

test('a club’s price is no news above the regular one', async () => {
  const club = line(price(96), '<span>z kartą Klubu</span>') + line('Cena regularna:', price(120));
  expect(await alertsOver(shown(PLAIN), shown(club))).toEqual([]);
});

test('a lower amount with no words of its own may be the new price', async () => {
  expect(await alertsOver(shown(PLAIN), shown(line(price(96)) + PLAIN))).toEqual([
    expect.stringMatching(/^(?:drop 96|maybe-changed)/),
  ]);
});

describe('a page that has a subscription chosen', () => {
  const subscribed = (once, plan) => `${line(price(plan))}
    <label><input type="radio" name="way"> One-time purchase $${once}.00</label>
    <label><input type="radio" name="way" checked> Subscribe and save $${plan}.00</label>`;

  test('tells a watch of the plain price only when that falls', async () => {
    const later = [subscribed(120, 102), subscribed(120, 90), subscribed(100, 85)].map((box) => shown(box));
    expect(await alertsOver(shown(PLAIN), ...later)).toEqual(['drop 100']);
  });

  test('tells it so where the shop’s template points at the subscription, against the product data', async () => {
    const template = { id: 't', shop: 'shop.example', trusted: true, learnedAt: 0, fields: { price: ['.price'] } };
    const later = [120, 100].map((once) => shown(subscribed(once, once - 15), once, { templates: [template] }));
    expect(await alertsOver(shown(PLAIN, 120), ...later)).toEqual(['drop 100']);
  });

  test('tells it so where the product data has the plain price, and neither stands out', async () => {
    const ways = (
      once,
    ) => `<label><input type="radio" name="way" checked> Autoship and save <b>$${once - 6}.00</b></label>
      <label><input type="radio" name="way"> Buy once <b>$${once}.00</b></label>`;
    expect(shown(ways(120), 120)).toMatchObject({ sure: false, price: { value: { units: 120 } } });
    expect(await alertsOver(shown(PLAIN, 120), shown(ways(120), 120), shown(ways(100), 100))).toEqual(['drop 100']);
  });

  test('tells a watch that began on it when the subscription falls', async () => {
    expect(await alertsOver(shown(subscribed(120, 102)), shown(subscribed(120, 90)))).toEqual(['drop 90']);
  });

  test('does not lend its plain price to a size that is not on show', () => {
    const sizes =
      '<label>Size <select><option selected>S</option><option disabled>L - Sold out</option></select></label>';
    const wanted = { options: [{ group: 'Size', label: 'L' }], variantId: null };
    const box = subscribed(120, 102) + sizes;
    expect(shown(box).withoutPlan.value.units).toBe(120);
    expect(shown(box, null, { wanted })).toMatchObject({ price: null, withoutPlan: undefined });
  });
});
