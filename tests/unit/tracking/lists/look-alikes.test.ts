// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { MAIN_LIST } from '@/lib/core/list-watch/mark';
import { pagerApi } from '@/lib/extract/lists/paging/api';
import { compareRun } from '@/lib/tracking/lists/compare';
import { runOf } from '@/lib/tracking/lists/run';
import { ADDRESS, card, each, pageOf } from '@/tests/unit/extract/lists/pages';

const price = (amount) => `<p class="price">£${amount}.00</p>`;

/** Runs over a list of eight whose first card is each of these in turn. The others end with `rest`, or with what is paired with that card. */
function watchOver(firstCards, rest = '') {
  const runs = firstCards.map((first, at) => {
    const [html, end = rest] = [first].flat();
    const { document } = pageOf(`<div class="grid">${html}${each(7, (n) => card(n, price(50 + n) + end), 1)}</div>`);
    const page = pagerApi(document, ADDRESS).read({ mark: MAIN_LIST, handles: [], isFirstPage: true });
    const watch = { url: ADDRESS, mark: MAIN_LIST, lastRun: null };
    return runOf(watch, [], { pages: [page], ending: 'end' }, { at, via: 'fetch', withCookies: true });
  });
  const known = new Map();
  let last = { lastRun: null };
  for (const run of runs) {
    last = compareRun({ id: 'list', lastRun: last.lastRun }, [...known.values()], run);
    for (const row of last.rows) known.set(row.id, row);
  }
  return { known, last };
}

const foundOver = (...runs) => watchOver(...runs).last.changes;

const found = (before, after, rest) => foundOver([before, after], rest);

const changes = (...cards) => found(...cards).map(({ kind }) => kind);

const PLAIN = card(0, price(50));

describe('a row that loses its price', () => {
  it.each([
    ['a fee', '<p class="note">incl. VAT, plus £4.90 postage</p>'],
    ['another format', '<p class="formats">E-book <span class="format-price">£30.00</span></p>'],
    ['a fee that is marked up as a price', '<p class="price">+£7.00 delivery</p>'],
    ['a price by weight', '<p class="base-price">£30.00 / kg</p>'],
  ])('does not drop to %s that all rows show', (_, rest) => {
    expect(changes(card(0, price(50) + rest), card(0, rest), rest)).toEqual([]);
  });

  it.each(['£30 Lamp Bucks bonus', '£40.00 Club price'])('does not drop to its own "%s"', (offer) => {
    expect(changes(PLAIN, card(0, `<div class="flag">${offer}</div>`))).toEqual([]);
  });
});

it.each([
  ['in its old place', price(40)],
  ['beside a struck price', '<div><del>£50.00</del> <ins>£40.00 while stocks last</ins></div>'],
  ['in a place of its own', '<div class="red"><b>£40.00</b></div>'],
  ['after a word', '<div class="red">Now only £40.00</div>'],
  [
    'beside a former price that only a style sheet strikes',
    '<div><b class="x">£40.00</b> <b class="y">£50.00</b></div>',
  ],
  ['after a label, beside a struck price', '<p class="price"><del>£50.00</del> <ins>Winter special £40.00</ins></p>'],
  ['between a badge and such a price', '<div><i>Clearance</i> <b class="x">£40.00</b> <b class="y">£50.00</b></div>'],
  ['before a badge, above such a price', '<div><b>£40.00</b> <i>Flash deal</i></div><div class="y">£50.00</div>'],
  [
    'that is a "from" price, beside the struck old one',
    '<p class="price"><del>£50.00</del> <ins>From £40.00</ins></p>',
  ],
  ['with a badge, beside the regular one', '<p><span>Hot buy</span> £40.00</p><p>Regular price £50.00</p>'],
  [
    'with a badge, beside a sum for free delivery',
    '<p><span>Low stock</span> £40.00</p><p>Free delivery over £75.00</p>',
  ],
  ['with a bonus', '<p class="price">£40.00</p><p>+ £10 gift card</p>'],
  ['called exclusive', '<p class="price"><i>Exclusive</i> <b>£40.00</b></p>'],
  ['for a short time', '<p class="price">£40.00 for 3 days only</p>'],
  ['after a word for a sale', '<p class="price">Clearance £40.00</p>'],
  ['with words of its own', '<p class="price">£40.00 or near offer</p>'],
])('a lower price %s is a drop', (_, inside) => {
  expect(changes(PLAIN, card(0, inside))).toEqual(['drop']);
});

it('a lower price beside an extra that has not fallen is a drop', () => {
  const room = (amount) => card(0, `${price(amount)}<p>Breakfast £12.00 per person</p>`);
  expect(changes(room(50), room(40))).toEqual(['drop']);
});

it('a line that changes in other rows too does not hide a drop', () => {
  const runs = [50, 40].map((amount) => [
    card(0, `${price(amount)}<p>${amount > 45 ? 'Fresh' : 'Aged'}</p>`),
    `<p>${amount > 45 ? 'Fresh' : 'Aged'}</p>`,
  ]);
  expect(watchOver(runs).last.changes.map(({ kind }) => kind)).toEqual(['drop']);
});

it.each([
  ['a member’s price', '<div><b>£50.00</b> <s>£90.00</s></div><p><b>£45.00</b> prix membre</p>'],
  [
    'a price for a dozen',
    '<div><span class="price">£50.00</span><a><i>Da 12 pezzi:</i> <span class="price">£44.00</span></a></div>',
  ],
])('%s that joins a row changes nothing', (_, inside) => {
  expect(changes(PLAIN, card(0, inside))).toEqual([]);
});

describe('a lower price is only recorded', () => {
  const byTransfer = (less, full) =>
    card(0, `<p class="price">£${less}.00 <i>by transfer</i></p><p>or £${full}.00</p>`);
  const named = (name, amount, path = '/p/0') =>
    card(0, price(amount)).replace('Arc Reading Lamp', name).replace('/p/0', path);

  it('when it gains a condition, though not when it had one', () => {
    expect(changes(PLAIN, byTransfer(45, 50))).toEqual(['repriced']);
    expect(changes(byTransfer(45, 50), byTransfer(36, 40))).toEqual(['drop']);
  });

  it.each(['no Pix', '<span>by transfer</span>'])('when its line goes on with "%s"', (terms) => {
    const inside = `<div><b>£47.50</b> ${terms}</div><div>or £50.00 in 10x of £5.00</div>`;
    expect(changes(PLAIN, card(0, inside))).toEqual(['repriced']);
  });

  it.each(['Deposit', 'Core charge', 'Anzahlung'])('when it is now called "%s"', (label) => {
    expect(changes(PLAIN, card(0, `<p class="price">${label} £30.00</p>`))).toEqual(['repriced']);
  });

  it('when the higher price is the one in instalments', () => {
    const inside =
      '<p class="price">£45.00 <span>by transfer</span></p><p class="installment">or £50.00 in 10x of £5.00</p>';
    expect(changes(PLAIN, card(0, inside))).toEqual(['repriced']);
  });

  it.each(['excl. VAT', 'exclusive GST', 'IVA excluido'])('when it alone is now "%s"', (words) => {
    expect(changes(PLAIN, card(0, `<p class="price">£41.67 <small>${words}</small></p>`))).toEqual(['repriced']);
  });

  it('when one of its two copies says "from"', () => {
    expect(changes(PLAIN, card(0, `<p>From £40.00</p><p>Sale price</p>${price(40)}`))).toEqual(['repriced']);
  });

  it('when its price by weight has not fallen with it, unless the old price is struck out', () => {
    const bag = (shown, rate) => card(0, `${shown}<p class="unit-price">£${rate}.00 / kg</p>`);
    const before = bag(price(50), 100);
    for (const rate of [100, 105]) expect(changes(before, bag(price(40), rate))).toEqual(['repriced']);
    expect(changes(before, bag(price(40), 80))).toEqual(['drop']);
    expect(changes(before, bag('<p class="price"><del>£50.00</del> £40.00</p>', 100))).toEqual(['drop']);
  });

  it.each([
    ['after', (outright) => `${outright}<p class="bid">£20.00</p>`],
    ['before', (outright) => `<p>Pre-owned</p><p class="price">£20.00</p><p>0 bids</p>${outright}`],
  ])('when it is the bid that is left of an auction, and stood %s its other price', (_, withBid) => {
    const auction = (outright) => card(0, withBid(`${price(outright)}<p>Buy it now</p>`));
    expect(changes(auction(50), card(0, price(22)))).toEqual(['repriced']);
    expect(changes(auction(50), card(0, price(46)))).toEqual(['repriced']);
    expect(changes(auction(50), auction(40))).toEqual(['drop']);
  });

  it('when its price for each wash has risen', () => {
    const bottle = (amount, washes) =>
      card(0, `${price(amount)}<p>${washes} washes</p><p>£${(amount / washes).toFixed(2)} per wash</p>`);
    expect(changes(bottle(50, 120), bottle(45, 100))).toEqual(['repriced']);
    expect(changes(bottle(50, 120), bottle(45, 120))).toEqual(['drop']);
  });

  it.each([
    ['Condition: Excellent', 'Condition: Fair', 'repriced'],
    ['500 g', '400 g', 'repriced'],
    ['All inclusive', 'Breakfast', 'repriced'],
    ['48 meses', '60 meses', 'repriced'],
    ['Like new', 'Good', 'repriced'],
    ['12.06.2099', '19.10.2099', 'repriced'],
    ['12.06.1969', '19.10.1969', 'drop'],
    ['41,200 miles', '41,350 miles', 'drop'],
    ['+500 Bonuspunkte', '+400 Bonuspunkte', 'drop'],
    ['S M XL', 'S M', 'drop'],
    ['38, 40, 42', '38, 42', 'drop'],
    ['12 offers', '13 offers', 'drop'],
    ['Get it Tuesday', 'Get it Friday', 'drop'],
    ['100GB data', '5GB data', 'repriced'],
    ['4.5 (120)', '4.6 (121)', 'drop'],
    ['Posted 3 days ago', 'Posted today', 'drop'],
    ['Fair price', 'Great price', 'drop'],
    ['Sizes: S M L', 'Sizes: S M', 'drop'],
    ['Estado: Disponible', 'Estado: Últimas unidades', 'drop'],
    ['at Lampworld', 'at Brightside', 'drop'],
    ['Offered by Lampworld', 'Offered by Brightside', 'drop'],
    ['VB', 'Festpreis', 'drop'],
    ['Firm', 'Soft', 'repriced'],
    ['Brass shade', 'Damaged. Brass shade', 'repriced'],
    ['<i class="product-preview">Double</i>', '<i class="product-preview">Single</i>', 'repriced'],
    ['<i class="delivery-time">Spedito in 24 ore</i>', '<i class="delivery-time">Spedito in settimana</i>', 'drop'],
    ['<i data-testid="review-score">Very good</i>', '<i data-testid="review-score">Fabulous</i>', 'drop'],
    ['<i class="condition-rating">Very good</i>', '<i class="condition-rating">Worn</i>', 'repriced'],
    ['<i class="description">Brass, large</i>', '<i class="description">Brass, small</i>', 'repriced'],
    ['Only 5 left', 'Only 2 left', 'drop'],
  ])('when "%s" becomes "%s", if that is another thing', (before, after, kind) => {
    const row = (fact, amount, was) =>
      card(0, `<p>${fact}</p><p class="price"><del>£${was}.00</del> £${amount}.00</p>`);
    expect(changes(row(before, 50, 90), row(after, 40, 90))).toEqual([kind]);
    expect(changes(row(before, 50, 90), row(after, 40, 50))).toEqual(['drop']);
  });

  it.each(['', '<p>plus £9.00 tax</p>'])('when it is for fewer nights, before "%s"', (fee) => {
    const stay = (amount, nights) => card(0, `<div><b>£${amount}.00</b><p>for ${nights} nights</p>${fee}</div>`);
    expect(changes(stay(70, 7), stay(55, 5))).toEqual(['repriced']);
    expect(changes(stay(70, 7), stay(55, 7))).toEqual(['drop']);
  });

  it.each([
    ['pcm', 'pw', 'repriced'],
    ['a year', 'monthly', 'repriced'],
    ['/mo', 'a month', 'drop'],
  ])('when it was %s and is %s, if that is another period', (before, after, kind) => {
    const rent = (amount, period) => card(0, `<p class="price">£${amount}.00 ${period}</p>`);
    expect(changes(rent(900, before), rent(210, after))).toEqual([kind]);
  });

  it('when its price by weight, which is set in parts, has risen', () => {
    const bag = (amount, rate) =>
      card(0, `${price(amount)}<small><span><i>£${rate}.00</i><i>/</i><i>per</i><i>kg</i></span></small>`);
    expect(changes(bag(50, 100), bag(30, 120))).toEqual(['repriced']);
    expect(changes(bag(50, 100), bag(30, 60))).toEqual(['drop']);
  });

  it('when a fee makes up for it', () => {
    const ticket = (amount, fee) =>
      card(0, `<p class="price">£${amount}.00 <small>+ £${fee}.00 booking fee</small></p>`);
    expect(changes(PLAIN, ticket(45, 5))).toEqual(['repriced']);
    expect(changes(ticket(50, 5), ticket(45, 5))).toEqual(['drop']);
  });

  it('when a contract’s upfront cost has risen', () => {
    const phone = (monthly, first) =>
      card(0, `<p><b>£${monthly}.00</b> <span>a month</span></p><p><b>£${first}.00</b> <span>upfront</span></p>`);
    expect(changes(phone(48, 50), phone(38, 290))).toEqual(['repriced']);
    expect(changes(phone(48, 50), phone(38, 50))).toEqual(['drop']);
  });

  it('when a number in its name has fallen, unless that is its price', () => {
    expect(changes(named('Stol, sæt af 2', 50), named('Stol, 1 stk.', 25))).toEqual(['repriced']);
    expect(changes(named('Van, 61,200 miles', 50), named('Van, 61,450 miles', 40))).toEqual(['drop']);
    expect(changes(named('Lamp, 50 ono', 50), named('Lamp, 40 ono', 40))).toEqual(['drop']);
  });

  it('when it is a placeholder', () => {
    expect(changes(PLAIN, card(0, price(1)))).toEqual(['repriced']);
    expect(watchOver([PLAIN, card(0, price(1)), card(0, price(1))]).last.lastRun.lowest.units).toBe(51);
    expect(changes(PLAIN, card(0, price(5)))).toEqual(['drop']);
  });

  it('for another pack size, though not for the same in other words', () => {
    expect(changes(named('Lamp oil 2 l', 50), named('Lamp oil 1.5 l', 40))).toEqual(['repriced']);
    expect(changes(named('Lamp oil 2 l', 50), named('Lamp oil 2000 ml', 40))).toEqual(['drop']);
  });

  it('for another colour, though not for a new name or category', () => {
    const black = named('Arc Lamp', 50, '/p/arc-4810-black');
    expect(changes(black, named('Arc Lamp', 40, '/p/arc-4810-navy'))).toEqual(['repriced']);
    expect(changes(black, named('Arc Floor Lamp', 40, '/p/arc-floor-4810-black'))).toEqual(['drop']);
    expect(changes(black, named('Arc Lamp', 40, '/p/sale/arc-4810-black'))).toEqual(['drop']);
  });
});

it.each([
  ['£50.00 per pair', '£30.00 each', 'repriced'],
  ['£50.00 a pair', '£30.00', 'repriced'],
  ['Per pair £50.00', 'Each £30.00', 'repriced'],
  ['£50.00 <small>per m²</small>', '£30.00 <small>per piece</small>', 'repriced'],
  ['£50.00', '£30.00/kg', 'repriced'],
  ['£50.00 per m²', '£30.00 / m2', 'drop'],
  ['£50.00', '£30.00 per piece', 'drop'],
  ['From £50.00', '£45.00', 'drop'],
  ['From £50.00', '£60.00', 'repriced'],
  ['From £50.00', '£5.00', 'repriced'],
  ['From £50.00', '£45.00/kg', 'repriced'],
  ['£50.00 per pair', '<ins>£30.00</ins> <del>£50.00</del> per pair', 'drop'],
])('a price of "%s" that becomes "%s" is: %s', (before, after, kind) => {
  const [was, now] = [before, after].map((words) => card(0, `<p class="price">${words}</p>`));
  expect(changes(was, now)).toEqual([kind]);
});

it.each([
  ['net', PLAIN, card(0, '<p class="price">£41.67 <small>excl. VAT</small></p>')],
  ['gross', card(0, '<p class="price">£41.67 <small>excl. VAT</small></p>'), PLAIN],
  ['used', PLAIN, card(0, '<p class="price">Used: £30.00</p>')],
  ['conditional', PLAIN, card(0, '<p class="price">Deposit £30.00</p>')],
  ['noEarlierPrice', card(0, '<p>Sold out</p>'), PLAIN],
  ['currency', PLAIN, card(0, '<p class="price">€40.00</p>')],
  ['range', PLAIN, card(0, '<p class="price">From £40.00</p>')],
  ['unit', PLAIN, card(0, '<p class="price">£30.00/kg</p>')],
  ['pack', PLAIN.replace('Lamp', 'Oil 2 l'), card(0, price(40)).replace('Lamp', 'Oil 1 l')],
  ['placeholder', PLAIN, card(0, price(1))],
])('a price that cannot be compared says why: %s', (mismatch, before, after) => {
  expect(found(before, after)).toMatchObject([{ kind: 'repriced', mismatch }]);
});

it('a row is marked for as long as its price is only the last known', () => {
  const over = (...cards) => watchOver(cards).known.get(0);
  expect(over(PLAIN, card(0, '<p>Ask in store</p>'))).toMatchObject({ lacksPrice: true, price: { units: 50 } });
  expect(over(PLAIN, card(0, '<p>Ask in store</p>'), PLAIN).lacksPrice).toBeUndefined();
});

it('a cut is a drop when an instalment leaves the row with it', () => {
  expect(changes(card(0, `${price(50)}<p class="rate">£10.00 x 5</p>`), card(0, price(45)))).toEqual(['drop']);
});

it('an advert on a last page of its own does not cost what its text says it once did', () => {
  const advert = (n, asked) =>
    card(
      n,
      `<p class="description">Hardly used and kept indoors. It was new for £${n + 5}00 last year.</p><p class="price">${asked}</p>`,
    );
  const { document } = pageOf(`<div class="grid">${each(8, (n) => advert(n, '£50.00'))}</div>`);
  const { mark } = pagerApi(document, ADDRESS).read({ mark: MAIN_LIST, handles: [], isFirstPage: true });
  const last = pageOf(`<div class="grid">${advert(8, '£60.00')}${advert(9, 'Offers')}</div>`).document;
  const { list } = pagerApi(last, ADDRESS).read({ mark, handles: [], isFirstPage: false });
  expect(list.rows.map((row) => row.price?.units)).toEqual([60, undefined]);
});

it('a card whose link alone counts clicks is a paid place, and no new row', () => {
  const linked = (path) => PLAIN + card(8, price(30)).replace('/p/8', path);
  expect(changes(PLAIN, linked('/Click/Offer/?e=5fa1'))).toEqual([]);
  expect(changes(PLAIN, linked('/p/click'))).toEqual(['new']);
  expect(changes(PLAIN, linked('/outlet/lamps/8'))).toEqual(['new']);
});

it('a banner’s amount is not the list’s lowest price', () => {
  const banner =
    '<div class="card"><a href="/p/gifts"><img src="/i/g.jpg" alt=""><h3>Give light</h3></a><p>Gift cards from £25.00</p></div>';
  const { known, last } = watchOver([PLAIN + banner], '<p class="brand">Kiln</p><button class="add">Add</button>');
  expect([...known.values()].filter(({ isOdd }) => isOdd)).toHaveLength(1);
  expect(last.lastRun.lowest.units).toBe(50);
});

describe('a card without a price', () => {
  const tile = (path, text, note = '') =>
    `<div class="card"><a href="${path}"><img src="/i/tile.jpg" alt=""><h3>${text}</h3></a><p>${note}</p></div>`;

  it.each(['Find your light', 'Free bulb when you spend £75'])('is no new row where it is the banner "%s"', (text) => {
    expect(changes(PLAIN, PLAIN + tile('/pages/winter', text))).toEqual([]);
  });

  it("is new where its link is like the products', or it speaks of stock", () => {
    expect(changes(PLAIN, PLAIN + tile('/p/99', 'Wall Lamp'))).toEqual(['new']);
    expect(changes(PLAIN, PLAIN + tile('/archive/wall', 'Wall Lamp', 'Sold out'))).toEqual(['new']);
  });
});

describe('a card with a price', () => {
  const linked = (path) => card(9, price(25)).replace('/p/9', path);
  const teaser = (path) =>
    `<div class="card"><a class="teaser" href="${path}"><img src="/i/t.jpg" alt=""><h3>Winter offers</h3><p>from £25.00</p></a></div>`;

  it.each([
    ['leads to a page of text', linked('/pages/gifts')],
    ['leads to a category', linked('/collections/sale')],
    ['is linked and built in a way of its own', teaser('/winter')],
  ])('is a banner where it %s', (_, banner) => {
    expect(changes(PLAIN, PLAIN + banner)).toEqual([]);
  });

  it('is no news where it is linked like a product, but built and priced in a way of its own', () => {
    expect(changes(PLAIN, PLAIN + teaser('/p/99'))).toEqual([]);
  });

  it('is new where only its address is odd, or it only lacks what products gain with time', () => {
    expect(changes(PLAIN, PLAIN + linked('/outlet/lamps/wall'))).toEqual(['new']);
    const reviews = '<div class="reviews"><i class="stars"></i><b class="score">4.5</b><u class="count">(9)</u></div>';
    expect(found(PLAIN, PLAIN + linked('/p/99'), reviews)).toMatchObject([{ kind: 'new' }]);
  });

  it.each(['[PR]', '【広告】', 'Ad by ClayBarn'])('is an advert under the label "%s"', (label) => {
    expect(changes(PLAIN, PLAIN + card(9, `<p class="label">${label}</p>${price(25)}`))).toEqual([]);
  });
});

it.each([
  ['Arc Lamp', '<div>SOLD</div>', true],
  ['VENDU Arc Lamp', '', true],
  ['Arc Lamp *VERKAUFT*', '', true],
  ['Arc Lamp', '<div>Reserviert</div>', true],
  ['Sold as seen: Arc Lamp', '<div>12 sold</div>', false],
])('"%s" with "%s" has found its buyer: %s', (name, badge, isSoldOut) => {
  const after = card(0, badge + price(40)).replace('Arc Reading Lamp', name);
  expect(found(PLAIN, after)).toMatchObject([{ row: { isSoldOut } }]);
});

describe('a used offer', () => {
  const OTHERS = '<div>More buying choices<br><span>£30.00</span></div>';

  it.each(['300+ bought in past month', '50+ Mal im letzten Monat gekauft', 'Listed 2 weeks ago'])(
    'does not take the place of a price under "%s"',
    (line) => {
      const own = `<div>${line}</div>${price(50)}`;
      expect(changes(card(0, own), card(0, `${own}<div>Elsewhere<br><span>£30.00</span></div>`))).toEqual([]);
    },
  );

  it.each([
    OTHERS,
    '<div><a href="/offers/0">4 used</a>: <span>£30.00</span></div>',
    '<div>No featured offers available<br><span>£30.00</span></div>',
  ])('is no drop while it is all that is left, and hides none afterwards: %s', (left) => {
    const over = (...later) => foundOver([PLAIN, card(0, left), ...later]).map(({ kind }) => kind);
    expect([over(), over(PLAIN), over(card(0, price(40)))]).toEqual([['repriced'], [], ['drop']]);
  });
});

it('a sold-out card stays in its list, though its price was most of it', () => {
  const parts = ['sign', 'whole', 'mark', 'cents', 'rate', 'count', 'terms', 'pix', 'note', 'stars'];
  const full = parts.reduce((inner, part) => `<div class="${part}"><span>${part}</span>${inner}</div>`, '');
  const grid = `<div class="grid">${card(0, '<p>Sold out</p>')}${each(7, (n) => card(n, price(50 + n) + full), 1)}</div>`;
  const { list } = pagerApi(pageOf(grid).document, ADDRESS).read({ mark: MAIN_LIST, handles: [], isFirstPage: true });
  expect(list.rows[0]).toMatchObject({ name: 'Arc Reading Lamp', availability: 'OutOfStock' });
});

describe('a second amount that joins a price with no class name', () => {
  const bare = (amount, line = '') => card(0, `<div>£${amount}.00</div>${line}`);
  const told = (...cards) => foundOver(cards).flatMap(({ kind, price }) => (kind === 'drop' ? price.units : []));

  it.each([
    '<div>Also in paperback <span>£30.00</span></div>',
    '<div>Also in paperback <span class="price">£30.00</span></div>',
    '<div><span class="price">£41.67</span> ex VAT</div>',
  ])('is no drop, and hides none once it goes: %s', (line) => {
    expect(told(bare(50), bare(50, line))).toEqual([]);
    expect(told(bare(50), bare(50, line), bare(45))).toEqual([45]);
  });

  it('keeps its words in a card that is all one link', () => {
    const linked = (line) =>
      bare(50, line)
        .replace('</a>', '')
        .replace(/<\/div>$/, '</a></div>');
    expect(told(linked(''), linked('<div><b>£45.00</b> with a monthly subscription</div>'))).toEqual([]);
  });

  it.each(['each when you buy 3', 'with a trade-in'])(
    'is no drop with "%s", though the price’s class calls it the original one',
    (terms) => {
      const own = (line) => card(0, `<p class="original"><b>£50.00</b></p>${line}`);
      expect(found(own(''), own(`<div>£45.00 ${terms}</div>`))).toMatchObject([{ mismatch: 'conditional' }]);
    },
  );

  it('does not make the price a used one’s', () => {
    expect(told(bare(50), bare(45, '<div>Used from <b>£30.00</b></div>'))).toEqual([45]);
  });
});

it('a price for less is not compared with the one from before a club’s price', () => {
  const oil = (litres, line) => card(0, line).replace('Arc Reading Lamp', `Lamp oil ${litres} l`);
  const days = [oil(2, price(50)), oil(1, '<p class="price">£25.00 Club price</p>'), oil(1, price(28))];
  expect(foundOver(days).map(({ kind }) => kind)).toEqual(['rise']);
});

describe('a drop in a card as shops write it', () => {
  const dropOf = (before, after, rest) => found(before, after, rest).map(({ kind, price }) => `${kind} ${price.units}`);

  it('is found beside a regular price, in a block that is named after shipping too', () => {
    const block = (inside) => card(0, `<div class="product-price-and-shipping">${inside}</div>`);
    const sale = '<span class="regular-price">£50.00</span> <span class="price">£40.00</span>';
    expect(dropOf(block('<span class="price">£50.00</span>'), block(sale))).toEqual(['drop 40']);
  });

  it('is the new item’s, beside a used offer and a note of the former price', () => {
    const used = (from) => `<div><a href="/offers">3 Used & New</a> from <span class="price">£${from}.00</span></div>`;
    const own = (amount) => `<div><b class="price">£${amount}.00</b> <i>Free delivery for Prime members</i></div>`;
    const note = '<div><b>Price dropped 20%</b> <span>(was £50.00 when added)</span></div>';
    expect(dropOf(card(0, own(50) + used(35)), card(0, own(40) + note + used(28)), used(30))).toEqual(['drop 40']);
  });

  it('is told when bargaining ends, on an advert that always said used', () => {
    const advert = (amount, terms) =>
      card(0, `<p class="price">£${amount}.00 <span class="terms">${terms}</span></p><p>Used</p>`);
    expect(dropOf(advert(50, 'negotiable'), advert(40, ''))).toEqual(['drop 40']);
  });

  it('is told when a sum in the description goes', () => {
    const flat = (amount, text) => card(0, `<div>${price(amount)}</div><p class="description">${text}</p>`);
    expect(dropOf(flat(50, 'Bright and airy room. Heating is £12.00.'), flat(40, ''))).toEqual(['drop 40']);
  });

  it('is told of a row that becomes an advert as its price falls', () => {
    expect(dropOf(PLAIN, card(0, `${price(40)}<p>Top ad</p>`))).toEqual(['drop 40']);
    expect(dropOf(PLAIN, card(0, `${price(40)}<p>Top ad</p>`).replace('/p/0', '/click?to=0'))).toEqual([]);
  });

  it.each(['<p>Weekly special</p>', '<p>Pay monthly</p>', '<img alt="Not available"><button>Add to cart</button>'])(
    'is told beside %s',
    (rest) =>
      expect(found(PLAIN, card(0, price(40) + rest))).toMatchObject([{ kind: 'drop', fellFrom: { units: 50 } }]),
  );

  it('is told when the seller only adds a sentence', () => {
    const advert = (amount, text) => card(0, `${price(amount)}<p>${text}</p>`);
    expect(dropOf(advert(50, 'Brass shade'), advert(40, 'Moving house! Brass shade'))).toEqual(['drop 40']);
  });

  it('is not taken from a price after a rebate', () => {
    const rebate = '<p><b>£35.00</b> <span>after £15.00 rebate card</span></p>';
    expect(dropOf(PLAIN, card(0, price(50) + rebate))).toEqual([]);
  });

  it('is kept for later where a sticker without text says that the row is sold', () => {
    const [change] = found(PLAIN, card(0, `${price(40)}<div role="img" aria-label="Sold out"></div>`));
    expect(change).toMatchObject({ row: { isSoldOut: true }, fellFrom: null });
  });

  it('is told of a giveaway that strikes out its price', () => {
    expect(dropOf(PLAIN, card(0, '<p><del>£50.00</del> <b class="price">Gratuito</b></p>'))).toEqual(['drop 0']);
    expect(dropOf(PLAIN, card(0, '<p class="price"><del>£50.00</del> <ins>£0.00</ins></p>'))).toEqual(['repriced 0']);
    const inParts = '<p class="price"><del>£50.00</del> <b class="final-value">FREE</b></p>';
    expect(dropOf(PLAIN, card(0, inParts))).toEqual(['drop 0']);
    expect(dropOf(PLAIN, card(0, '<p><b class="price">Free</b></p>'))).toEqual(['repriced 0']);
  });
});

it('keeps a second line that is part of a row’s name among its details', () => {
  const stay = (board, n) =>
    `<div><a href="/p/${n}"><img src="/${n}.jpg"><h3>Hotel Kiln</h3></a><p>${board}</p>${price(50)}</div>`;
  const { document } = pageOf(
    `<div>${['Half board', 'Room only', 'Full board', 'All inclusive'].map(stay).join('')}</div>`,
  );
  const { list } = pagerApi(document, ADDRESS).read({ mark: MAIN_LIST, handles: [], isFirstPage: true });
  expect(list.rows[0]).toMatchObject({ name: 'Hotel Kiln Half board', details: ['Half board'] });
});
