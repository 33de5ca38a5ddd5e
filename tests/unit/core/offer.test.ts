import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isActionUrl, offerUrl, pageKey } from '@/lib/core/offer';
import { matchOffer } from '@/lib/core/same-offer';

test.each([
  ['/p?variant=2&utm_source=mail&gclid=1&srsltid=2#reviews', '/p?variant=2'],
  ['/p?add-to-cart=12&quantity=2&attribute_pa_size=m&_wpnonce=f', '/p?attribute_pa_size=m'],
  ['/index.php?action=buy_now&products_id=7&osCsid=abc', '/index.php?products_id=7'],
  ['/index.php?route=product/product&product_id=7', '/index.php?route=product/product&product_id=7'],
  ['/index.php?route=checkout/cart/add&product_id=7', '/index.php?product_id=7'],
  ['/p?action=ADD2BASKET&id=7', '/p?id=7'],
  ['/?fnc=tobasket&aid=7', '/?aid=7'],
  ['/p;jsessionid=F00?access_token=s&email=a%40b.c&id=7', '/p?id=7'],
  ['/item?code=%83%89%83%93%83v', '/item?code=%83%89%83%93%83v'],
  ['/#/product/7?utm_source=x&size=m', '/#/product/7?size=m'],
  ['/fiche.php?ref=AL20&sid=0123456789abcdef0123456789abcdef', '/fiche.php?ref=AL20'],
  ['/arc-lamp?ref=mail2', '/arc-lamp'],
  ['/sspa/click?ad=7&url=%2Farc-lamp%3Fvariant%3D2%26utm_source%3Dad', '/arc-lamp?variant=2'],
  ['/sspa/click?url=%2F%25E7%2581%25AF%2Fp7', '/%E7%81%AF/p7'],
  ['/search/redirecthit.ashx?url=https%3A%2F%2Flamps.test%2Farc&q=lamp', '/arc'],
  ['/go?url=https%3A%2F%2Flamps.test.example%2Farc', '/go?url=https%3A%2F%2Flamps.test.example%2Farc'],
  ['/redirect?proto=https:&ref=https://lamps.test/list&to=/arc', '/arc'],
  ['/p#access_token=s', '/p'],
  ['/collections/sale/products/arc?variant=2&_pos=1', '/products/arc?variant=2'],
])('%s is stored as %s', (given, stored) => {
  expect(offerUrl(`https://me:secret@lamps.test${given}`)).toBe(`https://lamps.test${stored}`);
});

test('a marketplace’s many addresses for a product are one page', () => {
  expect(pageKey('https://www.amazon.co.uk/Arc-Lamp/dp/B000000001/ref=sr_1_1?keywords=lamp&th=1')).toBe(
    'amazon.co.uk/dp/B000000001',
  );
  expect(pageKey('https://www.ebay.de/itm/arc-lamp/123456?hash=item1&var=7')).toBe('ebay.de/itm/123456?var=7');
  expect(pageKey('https://www.flipkart.com/arc/p/itm4a?pid=L1&q=lamp&ssid=7m')).toBe('flipkart.com/arc/p/itm4a?pid=L1');
  expect(pageKey('https://www.walmart.com/ip/arc/71?conditionGroupCode=2&athbdg=L1&from=/search')).toBe(
    'walmart.com/ip/arc/71?conditionGroupCode=2',
  );
});

test('cleaning a clean address changes nothing', () => {
  const property = fc.property(fc.webUrl({ withQueryParameters: true, withFragments: true }), (url) => {
    expect(offerUrl(offerUrl(url))).toBe(offerUrl(url));
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test.each([
  '/cart/add',
  '/en/cart/add/arc-lamp',
  '/gp/cart/view.html',
  '/cart/123:1',
  '/de/Warenkorb',
  '/checkout.php',
  '/my-account/customer-logout/',
  '/d%C3%A9connexion',
])('%s could act', (path) => expect(isActionUrl(`https://lamps.test${path}`)).toBe(true));

test.each([
  '/products/bar-cart',
  '/products/basket',
  '/homme/basket/toile-blanche',
  '/cartridges/hp-301',
  '/p/account-book',
  '/home/baskets/wicker',
  '/100%',
])('%s is a product’s', (path) => expect(isActionUrl(`https://lamps.test${path}`)).toBe(false));

const LAMP = {
  url: 'https://lamps.test/arc',
  pageName: 'Arc Floor Lamp',
  variantId: null,
  options: [],
  variant: null,
  condition: null,
  sku: null,
  gtin: null,
};
const moved = 'https://lamps.test/lighting/arc-new';
const numbered = 'https://lamps.test/48213/arc';
const withdrawn = 'https://lamps.test/arc?variant=40000000001';

test.each([
  ['words are added to its name', {}, { pageName: 'SALE: Arc Floor Lamp | Lamps' }, 'same'],
  ['it moves and keeps its name', {}, { url: moved }, 'same'],
  ['it moves, is renamed and keeps its SKU', { sku: 'A1' }, { url: moved, pageName: 'Bogenlampe', sku: 'A1' }, 'same'],
  ['it moves and has another GTIN', { gtin: '11111111' }, { url: moved, gtin: '22222222' }, 'other-variant'],
  [
    'its title is rewritten',
    { pageName: 'Lumen 3 Arm Floor Lamp, Brass' },
    { pageName: 'Lumen Adjustable Standing Light with 3 Shades for Reading, Antique Brass' },
    'same',
  ],
  [
    'its address shows its brand’s next product',
    { pageName: 'Lumen Arc Floor Lamp' },
    { pageName: 'Lumen Oak Serving Tray' },
    'other-product',
  ],
  ['its address shows something else', {}, { pageName: 'Oak Tray' }, 'other-product'],
  [
    'a Japanese name gains a word',
    { pageName: '真鍮フロアランプ' },
    { pageName: '【送料無料】真鍮フロアランプ' },
    'same',
  ],
  ['another variant shows', { variantId: '1' }, { variantId: '2' }, 'other-variant'],
  ['the page no longer says which variant shows', { variantId: '1' }, {}, 'other-variant'],
  ['another size shows', { variant: 'Large' }, { variant: 'Small' }, 'other-variant'],
  ['only a used one is left', {}, { condition: 'used' }, 'other-variant'],
  ['an unread address moves and keeps its last part', { pageName: null }, { url: 'https://lamps.test/en/arc' }, 'same'],
  ['an unread address leads elsewhere', { pageName: null }, { url: 'https://lamps.test/tray' }, 'other-product'],
  [
    'a script adds a code to a page known by its number',
    { url: numbered, sku: '48213' },
    { url: numbered, sku: 'AL-1' },
    'same',
  ],
  [
    'a fetch lacks the code that a script showed',
    { url: numbered, sku: 'AL-1' },
    { url: numbered, sku: '48213' },
    'same',
  ],
  ['a sister article shows', { url: numbered, sku: '48213' }, { url: numbered, sku: '48214' }, 'other-variant'],
  [
    'it leads to another product under its category’s number',
    { url: numbered, sku: '48213' },
    { url: 'https://lamps.test/48213/tray', sku: '48213', pageName: 'Oak Tray' },
    'other-product',
  ],
  [
    'an unread address keeps only the ending of all products',
    { pageName: null, url: 'https://lamps.test/arc/p' },
    { url: 'https://lamps.test/tray/p' },
    'other-product',
  ],
  [
    'an unread address leads to another id',
    { pageName: null, url: 'https://lamps.test/item.php?id=7' },
    { url: 'https://lamps.test/item.php?id=9' },
    'other-product',
  ],
  [
    'an unread address names a withdrawn variant',
    { pageName: null, url: withdrawn },
    { url: withdrawn, variantId: '40000000002' },
    'other-variant',
  ],
  [
    'it leads to another product that has no code either',
    { sku: 'N/A' },
    { url: moved, pageName: 'Oak Tray', sku: 'N/A' },
    'other-product',
  ],
])('%s', (_, watched, shown, match) => {
  expect(matchOffer({ ...LAMP, ...watched }, { ...LAMP, ...shown })).toBe(match);
});
