// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest';
import { optionNameOf } from '@/lib/alerts/option-name';
import { money } from '@/lib/core/money/money';
import { BUY, offer, productData } from '../extract/pages';
import { afterPick, LOST, pickOn, readAfterPick } from './after-pick';

test('a pick in a buy box is not tied to the words around it', () => {
  const box = (price, note) => `
    <div class="block"><p class="now"><b class="sum">${price}</b></p><i class="note">${note}</i></div>
    <div class="block"><ul class="ways"><li class="way">Delivery <u>$4.00</u></li></ul></div>`;
  const [monday, friday] = [box('$64.00', 'Arrives on Monday'), box('$49.00', 'Arrives on Friday')];
  expect(afterPick(monday, '.sum', friday)).toEqual(['49 USD', 'used']);
});

test('a pick in one of several like rows stays with that row, also as the last one left', () => {
  const fare = (name, price) => `<div class="fare"><i class="name">${name}</i><b class="sum">${price}</b></div>`;
  const first = fare('Flex', '$90.00') + fare('Light', '$60.00');
  expect(afterPick(first, '.sum', fare('Light', '$60.00') + fare('Flex', '$80.00'))).toEqual(['80 USD', 'used']);
  expect(afterPick(first, '.sum', fare('Flex', '$80.00'))).toEqual(['80 USD', 'used']);
  expect(afterPick(first, '.sum', fare('Light', '$60.00'))).toEqual([null, 'missing']);
});

test('a pick of a price that is also written for screen readers outlasts a badge before it', () => {
  const twice = (price) =>
    `<span class="to-pay"><span class="spoken">${price}</span><span aria-hidden="true">${price}</span></span>`;
  const box = (inner) => `<div id="core">${inner}</div><p>Used from ${twice('$30.00')}</p>`;
  const later = box(`<span>-20%</span>${twice('$48.00')}`);
  expect(afterPick(box(twice('$60.00')), '[aria-hidden]', later)).toEqual(['48 USD', 'used']);
});

test('a pick holds for a variant that only its price tells from the others', () => {
  const box = (large) =>
    `${productData([offer(20, { sku: 'S', name: 'Small' }), offer(large, { sku: 'L', name: 'Large' })])}<p class="price">$${large}.00</p>`;
  expect(afterPick(box(35), '.price', box(30))).toEqual(['30 USD', 'used']);
});

describe('a pick in a table whose rooms span their rates', () => {
  const room = (name, bare, withBreakfast, mark = '') => `
    <tr><td rowspan="2">${name}</td><td>Room only</td><td><b>$${bare}</b></td></tr>
    <tr><td>With breakfast</td><td><b ${mark}>$${withBreakfast}</b></td></tr>`;
  const table = (...rooms) => `<table><tbody>${rooms.join('')}</tbody></table>`;
  const [economy, classic] = [room('Economy', 180, 215), room('Classic', 238, 286)];
  const first = table(classic, room('Superior', 296, 348, 'title="it"'));

  test('keeps to its room and rate', () => {
    expect(afterPick(first, '[title]', table(economy, classic, room('Superior', 296, 313)))).toEqual([
      '313 USD',
      'used',
    ]);
  });

  test('takes no other room’s', () => {
    expect(afterPick(first, '[title]', table(economy, classic))).toEqual(LOST);
  });
});

describe('a pick of one fare of one train', () => {
  const fare = ([name, price]) =>
    `<div class="fare"><i>${name}</i>${price ? `<b>$${price}.00</b>` : '<u>Sold out</u>'}</div>`;
  const train = (time, note, fares) =>
    `<div class="train"><p>${time}</p><p>Express</p><p>${note}</p>${Object.entries(fares).map(fare).join('')}</div>`;
  const early = train('07:34', 'Few people expected', { Saver: 50, Flex: 140 });
  const first = early + train('08:36', 'Few people expected', { Saver: 80, Flex: 160 });
  const later = (fares) => [first, '.train + .train b', train('08:36', 'Many people expected', fares) + early];

  test('outlasts another note and a new fare before it', () => {
    expect(afterPick(...later({ Basic: 40, Saver: 70, Flex: 160 }))).toEqual(['70 USD', 'used']);
  });

  test('takes no other fare’s price', () => {
    expect(afterPick(...later({ Basic: 40, Flex: 160 }))).toEqual(LOST);
  });

  test('is sold out with its own fare, and not with another', () => {
    expect(readAfterPick(...later({ Saver: 0, Flex: 160 }), { buy: '' }).stock).toBe('OutOfStock');
    expect(readAfterPick(...later({ Saver: 80, Flex: 0 }), { buy: '' }).stock).toBeUndefined();
  });
});

test('a pick of a seller outlasts the day of delivery, and a sale in other markup', () => {
  const seller = (name, day, price) => `<li><p>${name}</p><p>Arrives on ${day} January</p>${price}</li>`;
  const list = (day, price) =>
    `<ul>${seller('Harbour Books', day, price)}${seller('Mill Lane', day + 1, '<b>$14.00</b>')}</ul>`;
  const sale = '<div class="deal"><s>$11.00</s> <em>$8.00</em></div>';
  expect(afterPick(list(7, '<b>$11.00</b>'), 'b', list(8, sale))).toEqual(['8 USD', 'used']);
});

describe('a pick of a used offer', () => {
  const box = (label, price) =>
    `<p class="price">$699.00</p><a href="/offers">${label}: <b class="other">${price}</b></a>`;
  const first = box('Refurbished, in very good condition', '$489.00');

  test('follows it into a sale', () => {
    const later = first.replace('<b class="other">$489.00</b>', '<s>$489.00</s> <b class="other">$449.00</b>');
    expect(afterPick(first, '.other', later)).toEqual(['449 USD', 'used']);
  });

  test.each(['With a trade-in', 'Refurbished, in fair condition'])('does not take “%s” in its place', (label) => {
    expect(afterPick(first, '.other', box(label, '$399.00'))).toEqual(['699 USD', 'missing']);
  });

  test('is not sold out with the new one', () => {
    const { price, stock } = readAfterPick(first, '.other', `<p>Sold out</p>${first}`, { buy: '' });
    expect([price, stock]).toEqual(['489 USD', undefined]);
  });
});

test('a pick of the price with tax is not drawn to a line without it that is set alike', () => {
  const line = (price, words) => `<div class="line"><span class="sum">${price}</span><i>${words}</i></div>`;
  const box = (gross, more = '') => `<div><p class="price">£100.00 ex VAT</p>${more}${line(gross, 'inc VAT')}</div>`;
  const later = box('£108.00', line('£80.00', 'ex VAT for 5 or more'));
  expect(afterPick(box('£120.00'), '.sum', later)).toEqual(['108 GBP', 'used']);
});

test.each(['Members get early access', 'Used by professionals'])(
  '“%s” above a picked price changes nothing',
  (line) => {
    const box = '<div><b class="sum">$64.00</b></div>';
    expect(afterPick(box, '.sum', `<p>${line}</p>${box}`)).toEqual(['64 USD', 'used']);
  },
);

test('a pick of the plain price takes no subscription’s that is left alone', () => {
  const way = (words, price) => `<label class="way"><i>${words}</i><b class="sum">${price}</b></label>`;
  const plan = way('Subscribe and save 10%', '$54.00');
  expect(afterPick(way('Buy once', '$60.00') + plan, '.sum', plan)[1]).toBe('missing');
});

describe('a row that is much like the picked one', () => {
  const row = (price, ...words) =>
    `<li class="offer">${words.map((word) => `<p>${word}</p>`).join('')}<b>$${price}.00</b></li>`;

  test.each([
    [
      ['Double room', 'With breakfast'],
      ['Single room', 'With breakfast'],
      ['Double room', 'Room only'],
    ],
    [
      ['256GB', 'Black', 'Excellent'],
      ['256GB', 'Black', 'Fair'],
      ['128GB', 'Blue', 'Excellent'],
    ],
    [
      ['Kestrel Air', '09:45'],
      ['Budget Jet', '09:45'],
      ['Kestrel Air', '18:20'],
    ],
    [
      ['09:45', 'Business'],
      ['09:45', 'Economy'],
      ['18:20', 'Economy'],
    ],
    [
      ['London', 'Paris'],
      ['Paris', 'London'],
      ['Leeds', 'York'],
    ],
    [
      ['Lisbon', 'Fri 12 March'],
      ['Lisbon', 'Tue 23 March'],
      ['Porto', 'Fri 12 March'],
    ],
  ])('neither takes the place of %j nor hides it', (own, alike, other) => {
    const list = (...rows) => `<ul>${rows.join('')}${row(150, ...other)}</ul>`;
    const first = list(row(200, ...own));
    expect(afterPick(first, 'b', list(row(120, ...alike)))).toEqual(LOST);
    expect(afterPick(first, 'b', list(row(120, ...alike), row(180, ...own)))).toEqual(['180 USD', 'used']);
  });
});

test.each(['<span>+ $4.99 delivery</span>', 'Reserve with a $20.00 deposit', 'Other editions from $55.00'])(
  '“%s” is not taken for a price that has left its row',
  (rest) => {
    const list = (price) => `<ul><li><p>Harbour</p>${price}</li><li><p>Mill</p><b>$60.00</b></li></ul>`;
    expect(afterPick(list('<b>$80.00</b>'), 'b', list(`<div>${rest}</div>`))).toEqual(LOST);
  },
);

test('a picked row is found in a new wrapper, and far down a long list', () => {
  const list = (price, first) =>
    `<ul>${Array.from({ length: 400 }, (_, n) => `<li><p>Lot ${n + first}</p><b>$${n + first === 350 ? price : 500}.00</b></li>`).join('')}</ul>`;
  expect(afterPick(list(90, 0), 'li:nth-child(351) b', `<div>${list(70, 20)}</div>`)).toEqual(['70 USD', 'used']);
});

test('a way to pay is sold out with its page, though its row has a button for help', () => {
  const way = (name, price) => `<div class="way"><i>${name}</i><b>$${price}.00</b><button>?</button></div>`;
  const ways = way('By card', 100) + way('By transfer', 90);
  expect(readAfterPick(ways, '.way + .way b', `<p>Sold out</p>${ways}`, { buy: '' }).stock).toBe('OutOfStock');
});

describe('a pick of a case beside a single bottle', () => {
  const box = (name, button = '<button>Add to cart</button>') => `
    <div class="way"><span>Bottle</span><span class="big">$13.90</span><button>Add to cart</button></div>
    <div class="way"><em>${name}</em><div><del>$81.00</del><b>$72.00</b><p class="note">Mixed</p></div>${button}</div>`;

  test('takes no smaller case', () => {
    expect(afterPick(box('Case of 6'), 'b', box('Case of 3'))).toEqual(LOST);
  });

  test('is sold out by itself', () => {
    const soldOut = box('Case of 6', '<button disabled>Sold out</button>');
    expect(readAfterPick(box('Case of 6'), 'b', soldOut).stock).toBe('OutOfStock');
  });
});

test('a card holder’s instalment is not taken for their price', () => {
  const line = (price, words) => `<div class="line"><b class="sum">${price}</b> <span>${words}</span></div>`;
  const [club, monthly] = [line('$80.00', 'Club price'), line('$33.33', 'in 3 instalments with the Club card')];
  const box = (lines) => `<p class="price">$99.99</p>${lines}`;
  expect(afterPick(box(club), '.sum', box(monthly))).toEqual(['99.99 USD', 'missing']);
  expect(afterPick(box(club), '.sum', box(monthly + club))).toEqual(['80 USD', 'used']);
});

test('a seller is not named after a day of delivery that stands first', () => {
  const seller = (name, day, price) => `<li><b>${price}</b><p>Delivery on ${day} January</p><p>${name}</p></li>`;
  const list = (day, price) => `<ul>${seller('Rossi', day, price)}${seller('Bianchi', 11, '$40.00')}</ul>`;
  expect(afterPick(list(7, '$34.00'), 'b', list(8, '$28.00'))).toEqual(['28 USD', 'used']);
});

test('a pick of a plan’s monthly price keeps to its plan, whatever its fee and its features', () => {
  const plan = (name, price, feature) =>
    `<div class="plan"><h3>${name}</h3><p><b class="sum">${price}</b>/month</p><p>${feature}</p><p>SIM card for $10</p></div>`;
  const first = plan('Comfort', '$15.99', 'Roaming') + plan('Max', '$25.99', 'Hotspot');
  const later = plan('Youth', '$11.99', 'Roaming') + plan('Comfort', '$13.99', 'Streaming');
  expect(afterPick(first, '.sum', later)).toEqual(['13.99 USD', 'used']);
});

describe('a member’s price', () => {
  const line = (price, words) => `<div class="line"><b>${price}</b> <span>${words}</span></div>`;
  const box = (...lines) => `<p class="price">$64.00</p>${lines.join('')}`;
  const first = box(line('$55.00', 'Paws Club member price'));

  test.each(['on your first Autoship order', 'on your first order'])('is not the price “%s”', (words) => {
    const promotion = line('$39.00', words);
    expect(afterPick(first, 'b', box(promotion, line('$50.00', 'Members, until Friday')))).toEqual(['50 USD', 'used']);
    expect(afterPick(first, 'b', box(promotion))).toEqual(['64 USD', 'missing']);
  });
});

test('a price that only its place tells from its likes is lost when another joins them', () => {
  const box = (...prices) => `<div>${prices.map((price) => `<b class="sum">$${price}.00</b>`).join('')}</div>`;
  expect(afterPick(box(90, 70), 'b + b', box(90, 65))).toEqual(['65 USD', 'used']);
  expect(afterPick(box(90, 70), 'b + b', box(90, 40, 70))[1]).toBe('missing');
});

describe('one of several prices in one text', () => {
  const line = (...parts) => `<p class="times">${parts.join(' | ')}</p>`;
  const first = line('60 mins $82', '90 mins $115');
  const [short, long] = [82, 115].map((amount) => ['.times', money(amount, 0, 'USD')]);

  test('keeps to its own words', () => {
    const later = line('30 mins $48', '60 mins $80', '90 mins $105');
    expect(afterPick(first, short, later)).toEqual(['80 USD', 'used']);
    expect(afterPick(first, long, later)).toEqual(['105 USD', 'used']);
    expect(afterPick(first, long, line('75 mins $92'))[1]).toBe('missing');
  });

  test('needs no break between them', () => {
    const later = line('Adults $70 Children $105');
    expect(afterPick(line('Adults $82 Children $115'), long, later)).toEqual(['105 USD', 'used']);
  });

  test.each(['$40.00 + $5.00 shipping', '$40.00 (2 for $70.00)'])('is not what “%s” is', (later) => {
    expect(afterPick(line('$50.00'), '.times', line(later))).toEqual(['40 USD', 'used']);
  });

  test('teaches the shop no template, which would name the first', () => {
    expect(pickOn(first, long).lesson).toBeNull();
  });

  test('is not taken for a price that stood there alone', () => {
    expect(afterPick(line('90 mins $115'), '.times', first)[1]).toBe('missing');
  });
});

test('a seller that only a logo names is followed while its rating changes', () => {
  const seller = (name, rating, price) =>
    `<li><a href="/shop/${name}"><img alt="${name}"></a><i>${rating}</i><b>$${price}.00</b><button>Buy now</button></li>`;
  const first = `<ul>${seller('Volta', '4.9 / 5 · 812 reviews', 90)}${seller('Ampere', '4.2 / 5 · 31 reviews', 95)}</ul>`;
  const later = `<ul>${seller('Ampere', '4.9 / 5 · 33 reviews', 70)}${seller('Volta', '4.8 / 5 · 820 reviews', 85)}</ul>`;
  expect(afterPick(first, 'b', later)).toEqual(['85 USD', 'used']);
});

describe('a row’s stock', () => {
  const rows = (own) =>
    `<ul><li><h3>March</h3>${own}</li><li><h3>April</h3><b>$195.00</b><button>Book now</button></li></ul>`;
  const open = '<b>$180.00</b><button>Book now</button>';

  test.each([
    [open, 'InStock'],
    ['<b>$180.00</b><a href="/join">Inschrijven</a>', 'InStock'],
    ['<b>$180.00</b><i>Vol</i><button>Wachtlijst</button>', 'OutOfStock'],
    ['<b>$180.00</b><em>Complet</em>', 'OutOfStock'],
    ['<input type="radio" disabled><i>Déjà vendu</i>', 'OutOfStock'],
    ['<b>$180.00</b><button>Register interest</button>', undefined],
    ['<b>$180.00</b><button disabled>Book now</button>', undefined],
  ])('is told by its controls: %s', (own, stock) => {
    expect(readAfterPick(rows(open), 'b', rows(own), { buy: '' }).stock).toBe(stock);
  });

  test('is not sold out by a link for alerts beside a button that we do not know', () => {
    const own = '<b>$180.00</b><button>Go</button><a href="/alert">Notify me</a>';
    expect(readAfterPick(rows(open), 'b', rows(own)).stock).toBe('InStock');
  });

  test('is unknown where the row has gone, though the page has a buy button', () => {
    expect(readAfterPick(rows(open), 'b', rows(open).replace('March', 'May')).stock).toBeUndefined();
  });

  test('is the product data’s, where that says that this very price is sold out', () => {
    const soldOut = productData(offer(180, { availability: 'https://schema.org/OutOfStock' }));
    expect(readAfterPick(rows(open), 'b', soldOut + rows(open), { buy: '' }).stock).toBe('OutOfStock');
  });
});

test('a pick of an option that is not chosen is named after that option', () => {
  const grade = (name, price, state = '') =>
    `<li><label><input type="radio" name="grade" ${state}><span>${name}</span><b>$${price}.00</b></label></li>`;
  const { pick } = pickOn(
    `<h2>Condition</h2><ul>${grade('Fair', 299, 'checked')}${grade('Good', 349)}</ul>`,
    'li + li b',
  );
  expect(optionNameOf({ variant: 'Fair', pick, period: null })).toBe('Good');
});

test('a seller is not named after a badge’s picture', () => {
  const seller = (name, price, badge = '') => `<li>${badge}<span>${name}</span><b>$${price}.00</b></li>`;
  const list = (...own) => `<ul>${seller('Volta', ...own)}${seller('Ampere', 95)}</ul>`;
  expect(afterPick(list(90, '<a href="/top"><img alt="Top rated"></a>'), 'b', list(85))).toEqual(['85 USD', 'used']);
});

test('a size whose button holds its price is sold out with its page', () => {
  const sizes = '<ul><li><button>Small <b>$20.00</b></button></li><li><button>Large <b>$30.00</b></button></li></ul>';
  expect(readAfterPick(sizes, 'b', sizes, { buy: '<button disabled>Sold out</button>' }).stock).toBe('OutOfStock');
});

describe.each([
  [
    'a definition list',
    (rows) => `<dl>${rows.map(([name, price]) => `<dt>${name}</dt><dd>${price}</dd>`).join('')}</dl>`,
  ],
  ['a flat grid', (rows) => `<div>${rows.map(([name, price]) => `<i>${name}</i><em>${price}</em>`).join('')}</div>`],
])('in %s', (_, list) => {
  const tickets = (...last) => list([['Adult', '$24.00'], ...last]);
  const first = tickets(['Family of 4', '<b>$58.00</b>']);

  test('a pick follows its ticket into a sale', () => {
    expect(afterPick(first, 'b', tickets(['Family of 4', '<s>$58.00</s> <b>$52.00</b>']))).toEqual(['52 USD', 'used']);
  });

  test('a pick takes no other ticket in its place', () => {
    const plain = (name, price) => tickets([name, price]);
    expect(
      afterPick(plain('Family of 4', '$58.00'), 'dd:last-child,em:last-child', plain('Family of 3', '$41.00'))[1],
    ).toBe('missing');
  });
});

describe('a used offer in a block of its own', () => {
  const box = (grade, price, end = '<button>Add to cart</button>') =>
    `<p class="price">$699.00</p><div class="other"><span>Used, rank ${grade}</span> <b>$${price}.00</b> ${end}</div>`;

  test('keeps to its grade', () => {
    expect(afterPick(box('A', 489), 'b', box('A', 449))).toEqual(['449 USD', 'used']);
    expect(afterPick(box('A', 489), 'b', box('C', 349))).toEqual(['699 USD', 'missing']);
  });

  test('has that block’s stock', () => {
    const stocks = [box('A', 489), box('A', 489, '<i>Sold out</i>')].map(
      (later) => readAfterPick(box('A', 489), 'b', later).stock,
    );
    expect(stocks).toEqual(['InStock', 'OutOfStock']);
  });
});

test('a tyre’s size names its row, and is no sum of rand', () => {
  const tyre = (size, price) => `<li><i>${size}</i><i>91Y</i><b>$${price}.00</b></li>`;
  const list = (...own) => `<ul>${tyre(...own)}${tyre('245/40 R18', 150).replace('91Y', '97Y')}</ul>`;
  expect(afterPick(list('225/45 R17', 120), 'b', list('205/55 R16', 99))).toEqual(LOST);
});

test('a seller’s logo names it beside a note on delivery, and a gift names nothing', () => {
  const seller = (name, note, price) => `<li><img alt="${name}"><i>${note}</i><b>$${price}.00</b></li>`;
  const list = (...own) => `<ul>${seller(...own)}${seller('Ampere', 'Tomorrow', 95)}</ul>`;
  expect(afterPick(list('Volta', 'Tomorrow', 90), 'b', list('Volta', 'Monday', 85))).toEqual(['85 USD', 'used']);
  expect(afterPick(list('Volta', 'Tomorrow', 90), 'b', list('Ohm', 'Tomorrow', 70))).toEqual(LOST);
  const plans = (gift, price) =>
    `<ul><li><i>Print</i><i>Gift: ${gift}</i><b>$${price}.00</b></li><li><i>Digital</i><b>$30.00</b></li></ul>`;
  expect(afterPick(plans('a bag', 70), 'b', plans('a mug', 60))).toEqual(['60 USD', 'used']);
});

test('the row above a picked one does not give its former price', () => {
  const row = (name, price) => `<li><i>${name}</i><b class="regular price">$${price}.00</b></li>`;
  const list = `<ul>${row('Near mint', 75)}${row('Played', 67)}</ul>`;
  expect(readAfterPick(list, 'li + li b', list)).toMatchObject({ price: '67 USD', listPrice: undefined });
});

test('a subscription keeps to its length', () => {
  const plan = (name, length, price) => `<li><h3>${name}</h3><i>${length}</i><b>$${price}.00</b></li>`;
  const plans = (...own) => `<ul>${plan('Print', ...own)}${plan('Digital', '12 issues', 30)}</ul>`;
  expect(afterPick(plans('12 issues', 70), 'b', plans('12 issues', 60))).toEqual(['60 USD', 'used']);
  expect(afterPick(plans('12 issues', 70), 'b', plans('6 issues', 38))).toEqual(LOST);
});

test('a pick does not pass to a suggested product’s row of the same words', () => {
  const pack = (label, price) => `<div class="pack"><span>${label}</span><b class="sum">${price}</b></div>`;
  const first = `<div>${pack('Club deal', '$79.95')}${pack('Per bottle', '$96.99')}</div>`;
  const below = `<h2>You may also like</h2><div><a href="/other">Ben Corrie</a>${pack('Club deal', '$54.95')}</div>`;
  expect(afterPick(first, '.sum', `<div>${pack('Per bottle', '$96.99')}</div>`, { below })).not.toContain('54.95 USD');
});

test('a pick that was made below the suggestions is found there', () => {
  const box = (price) => `<p class="price">$64.00</p>${BUY}<h2>You may also like</h2><p>Used: <b>$${price}.00</b></p>`;
  expect(afterPick(box(40), 'b', box(35))).toEqual(['35 USD', 'used']);
});

test('a pick keeps to its section, however a page builder wraps it', () => {
  const row = (name, price) =>
    `<li class="item"><div><span>${name}</span><b title="${price}">$${price}.00</b></div></li>`;
  const section = (name, short, long) =>
    `<div class="w-head"><div><h2>${name}</h2></div></div><div class="w-list"><div><ul>${row('Short', short)}${row('Long', long)}</ul></div></div>`;
  const colour = section('Colouring', 90, 120);
  const [first, later] = [section('Cutting', 40, 50) + colour, colour + section('Cutting', 40, 45)];
  expect(afterPick(first, '[title="50"]', later)).toEqual(['45 USD', 'used']);
});

test('a picked seller keeps its name when its rank changes', () => {
  const row = ([name, price], place) =>
    `<tr><td>${place + 1}.</td><td><a href="/out/${name}">${name}</a></td><td><b id="${name}">$${price}.00</b></td></tr>`;
  const table = (sellers) => `<table><tbody>${Object.entries(sellers).map(row).join('')}</tbody></table>`;
  const [first, later] = [table({ Volta: 61, Ampere: 66 }), table({ Ampere: 55, Volta: 61 })];
  expect(afterPick(first, '#Ampere', later)).toEqual(['55 USD', 'used']);
});

test('a picked seller keeps its name when its time to deliver changes', () => {
  const row = (name, time, price) =>
    `<tr><td><a href="/out/${name}">${name}</a></td><td>${time}</td><td><b id="${name}">$${price}.00</b></td></tr>`;
  const table = (time, price) =>
    `<table><thead><tr><th>Shop</th><th>Lead time</th><th>Price</th></tr></thead><tbody>${row('Volta', 'Next week', 61)}${row('Ampere', time, price)}</tbody></table>`;
  expect(afterPick(table('Tomorrow', 66), '#Ampere', table('On request', 55))).toEqual(['55 USD', 'used']);
});

test('a fare without a currency sign, over a line of details, is not sold out with the one beside it', () => {
  const flight = (time, low, flex) =>
    `<tr><td>${time}</td><td class="${low === 'Utsolgt' ? 'none' : 'fare'}">${low}</td><td class="fare"><b title="${time}">${flex}</b></td></tr><tr><td colspan="3">Direkte</td></tr>`;
  const table = (low) =>
    `<table><thead><tr><th>Avgang</th><th>Lav</th><th>Flex</th></tr></thead><tbody>${flight('07:40', '899,-', '1 549,-')}${flight('11:20', low, '1 799,-')}</tbody></table>`;
  const { price, stock } = readAfterPick(table('999,-'), '[title="11:20"]', table('Utsolgt'), { buy: '' });
  expect([price, stock]).toEqual(['1799 ?', undefined]);
});

test('a picked plan has no other plan for its instalment', () => {
  const plan = (name, price) => `<div class="plan"><h2>${name}</h2><b id="${name}">$${price} a month</b></div>`;
  expect(pickOn(plan('Lite', 14.99) + plan('Core', 26.99), '#Core').reading.secondPrices).toEqual([]);
});

test('a picked day keeps its number, and a picked service its time', () => {
  const day = (number, price) =>
    `<li class="day"><span>${number}.</span><span>Mai</span><a href="/out/${price}">Air ${'abc'[number - 1]}</a><b id="d${number}">$${price}.00</b></li>`;
  const [first, later] = [`<ul>${day(1, 80)}${day(2, 99)}</ul>`, `<ul>${day(2, 99)}${day(3, 59)}</ul>`];
  expect(afterPick(first, '#d2', later)).toEqual(['99 USD', 'used']);
  expect(afterPick(first, '#d2', `<ul>${day(3, 59).replace('Air c', 'Air b')}${day(1, 80)}</ul>`)).toEqual(LOST);
  const table = (time, price) =>
    `<table><thead><tr><th>Service</th><th>Lead time</th><th>Price</th></tr></thead><tbody><tr><td>Posters</td><td>Standard</td><td><b>$50.00</b></td></tr><tr><td><a href="/prints">Prints</a></td><td>${time}</td><td><b id="it">$${price}.00</b></td></tr></tbody></table>`;
  expect(afterPick(table('Express', 35), '#it', table('Standard', 20))).toEqual(LOST);
});

test('a pick outlasts suggestions that are put above its own section', () => {
  const box = (above) => `<p class="price">$64.00</p>${BUY}${above}<h2>Other offers</h2><p>Used: <b>$40.00</b></p>`;
  expect(afterPick(box(''), 'b', box('<h2>Frequently bought together</h2><p>Bulb</p>'))).toEqual(['40 USD', 'used']);
});
