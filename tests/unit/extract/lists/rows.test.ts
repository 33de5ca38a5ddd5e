// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { money } from '@/lib/core/money/money';
import { openPage } from '@/lib/extract/dom/page';
import { readLists } from '@/lib/extract/lists/read';
import { ADDRESS, card, cards, each, NAMES, pageOf } from './pages';

const mainList = (body: string, head = '') => readLists(pageOf(body, head))[0];
const pounds = (units: number, scale = 0) => money(units, scale, 'GBP');
const withInside = (inside: (n: number) => string) => mainList(`<div>${each(4, (n) => card(n, inside(n)))}</div>`);

describe('a product row', () => {
  it('is sold out by a notice that goes on to offer other dates', () => {
    const notice = '<p>Fully booked for your dates. Next free week: 18 to 25 September</p><b>£900.00</b>';
    expect(withInside((n) => (n ? `<b>£${n}00.00</b>` : notice)).rows[0].availability).toBe('OutOfStock');
  });

  it('is sold out by the badge that a Shopify theme gives every row, only where its price is classed so', () => {
    const price = (n) =>
      `<dl class="price ${n ? '' : 'price--sold-out'}"><dd>£${n}9.00</dd><dd class="price__badge--sale">Sale</dd><dd class="price__badge--sold-out">Sold out</dd></dl>`;
    expect(withInside(price).rows.map(({ availability }) => availability)).toEqual(['OutOfStock', null, null, null]);
    const lone = '<p class="price">£30.00 <span class="price__badge--sold-out">Sold out</span></p>';
    expect(withInside((n) => (n ? '<p class="price">£20.00</p>' : lone)).rows[0].availability).toBe('OutOfStock');
  });

  it('is not sold out where only one way to get it is closed', () => {
    const ways = '<p><b>Pickup:</b> Unavailable nearby</p><b>£90.00</b><button>Add to cart</button>';
    expect(withInside(() => ways).rows[0].availability).toBe('InStock');
    expect(withInside(() => '<p>Online store: Out of stock</p><b>£90.00</b>').rows[0].availability).toBe('OutOfStock');
  });

  it('keeps the price that stands where the others’ do, beside a bare higher one', () => {
    const rent = (n) => `<span class="item-price">£${n + 6}00<span>/month</span></span>`;
    const reduced = (n) => `<div>${rent(n)}${n ? '' : '<i class="down"><i class="down_price">£750</i></i>'}</div>`;
    expect(withInside(reduced).rows[0]).toMatchObject({ price: pounds(600), listPrice: pounds(750) });
  });

  it.each(['from £8.00 to £39.00', 'desde £8.00 hasta £39.00', 'od £8.00 do £39.00'])(
    'has the low end of a range that is also spelt out as "%s"',
    (spoken) => {
      const range = `<p class="price"><b>£8.00</b> - <b>£39.00</b><i>Range: ${spoken}</i> <small>incl. VAT</small></p>`;
      expect(withInside(() => range).rows[0]).toMatchObject({ price: pounds(8), isRange: true });
    },
  );

  it.each([
    ['<b>Von £20.00</b>', true],
    ['<p><i>Prices from just</i> <b>£20.00</b></p>', true],
    ['<p><i>Vanaf prijs</i> <b>£20.00</b></p>', true],
    ['<p>£20.00 till 31 January</p><p class="old">£30.00</p>', false],
    ['<p><i>Ships from Leeds</i> <b>£20.00</b></p>', false],
  ])('knows whether %s is a "from" price', (line, isRange) => {
    expect(withInside(() => line).rows[0]).toMatchObject({ price: pounds(20), isRange });
  });

  it('does not take its rating for its price', () => {
    const inside = (n) => `${n ? `<b class="price">£${n}0.00</b>` : ''}<i class="score">4.52</i>`;
    expect(withInside(inside).rows.map(({ price }) => price?.units)).toEqual([undefined, 10, 20, 30]);
  });

  it('leaves the prices that its link speaks out of its name', () => {
    const item = (n) =>
      `<li><a href="/p/${n}">${NAMES[n]}${n ? '' : ' £20.00 Was £30.00'}</a><img src="/${n}.jpg"><b>£20.00</b><p>${NAMES[n]}</p></li>`;
    expect(mainList(`<ul>${each(4, item)}</ul>`).rows[0].name).toBe(NAMES[0]);
  });

  it('is named by its picture where most rows show only a brand', () => {
    const item = (n) =>
      `<li><a href="/items/${n}-reading-lamp"><img src="/${n}.jpg" alt="${NAMES[n]}, brand: Kiln, £${n + 20}.00"></a><p>Kiln</p><b>£${n + 20}.00</b></li>`;
    expect(mainList(`<ul>${each(4, item)}</ul>`).rows.map(({ name }) => name)).toEqual(NAMES.slice(0, 4));
    const scene = (n) => item(n).replace(/alt=".*?"/, `alt="Woman in a ${['field', 'cafe', 'garden', 'study'][n]}"`);
    expect(mainList(`<ul>${each(4, scene)}</ul>`).rows[0].name).toBe('Kiln');
  });

  it('is named by its picture where that gives the shown text as one of its facts', () => {
    const item = (n, brand = ['Oko', 'Brume', 'Tern', 'Sable'][n]) =>
      `<li><a href="/items/${n}-reading-lamp"><img src="/${n}.jpg" alt="${NAMES[n]}, brand: ${brand}, £${n + 20}.00"></a><p>${brand}</p><b>£${n + 20}.00</b></li>`;
    expect(mainList(`<ul>${each(4, item)}</ul>`).rows.map(({ name }) => name)).toEqual(NAMES.slice(0, 4));
  });

  it('is not named by a quantity, where its title is every row’s and holds a price for screen readers', () => {
    const trims = ['1.5 Base Euro 6 estate', '2.0 Sport estate', '1.0 Euro 6 petrol hatch', '2.0 Scout Euro 5 estate'];
    const car = (n) =>
      `<li><img src="/${n}.jpg"><h3><a class="title" href="/car/${n}">Kiln Tourer<span class="sr">£${n + 1},000</span></a></h3><p>${trims[n]}</p><i class="km">${n + 3}1,400 miles</i><b>£${n + 1},000</b></li>`;
    expect(mainList(`<ul>${each(4, car)}</ul>`).rows.map(({ name }) => name)).toEqual(
      trims.map((trim) => `Kiln Tourer ${trim}`),
    );
  });

  it('is named with its second line where most rows have one name, and keeps that name in a watch', () => {
    const car = (trim, n) =>
      card(n, `<p>${trim} petrol estate</p><b>£${n + 1},000</b>`).replace(NAMES[n], 'Kiln Tourer');
    const cars = ['Base', 'Sport', 'Luxury', 'Scout'].map(car);
    expect(mainList(`<div>${cars.join('')}</div>`).rows[1].name).toBe('Kiln Tourer Sport petrol estate');
    const dated = cars.map((html, n) => html.replace(/<p>.*<\/p>/, `<p>Posted ${n + 2} hours ago</p>`));
    expect(mainList(`<div>${dated.join('')}</div>`).rows[1].name).toBe('Kiln Tourer');
    const mixed = `<div>${cars.map((html, n) => html.replace('Tourer', n ? `Van ${n}` : 'Tourer')).join('')}</div>`;
    expect(mainList(mixed).rows[0].name).toBe('Kiln Tourer');
    const known = new Set(['Kiln Tourer Base petrol estate']);
    expect(readLists(pageOf(mixed), known)[0].rows[0].name).toBe('Kiln Tourer Base petrol estate');
  });

  it('is sold out by its notice, where its buy button is disabled', () => {
    const stock = (n) =>
      n ? '<button>Add to cart</button>' : '<i>Not available</i><button disabled>Add to cart</button>';
    const fetched = new DOMParser().parseFromString(
      `<div>${each(4, (n) => card(n, `<b>£9.00</b>${stock(n)}`))}</div>`,
      'text/html',
    );
    expect(readLists(openPage(fetched, ADDRESS))[0].rows[0].availability).toBe('OutOfStock');
  });

  it('is priced by the month, where it has an upfront cost', () => {
    const costs = (n) =>
      `<div><b>£3${n}.00</b> <span>a month</span></div><div><b>£10.00</b> <span>upfront</span></div>`;
    expect(withInside(costs).rows.map(({ price }) => price.units)).toEqual([30, 31, 32, 33]);
  });

  it('is not priced by an instalment that has no upfront cost', () => {
    const costs = (n) => `<p>From £25.00 a month</p><p class="price">£49${n}.00</p><p>No upfront cost</p>`;
    expect(withInside(costs).rows[0].price.units).toBe(490);
  });

  it('is not priced by an auctioneer’s estimate', () => {
    const lot = (n) =>
      `<p>Estimation : ${n + 1}44 – ${n + 2}24 €</p><div class="price"><span>Mise à prix</span> <b class="amount">${n + 1}60 €</b></div>`;
    expect(withInside(lot).rows.map(({ price }) => price.units)).toEqual([160, 260, 360, 460]);
  });

  it('is sold out where only its class says so, unless it can be bought', () => {
    const row = (stock, label, n) =>
      `<li class="product ${stock}"><a href="/product/${n}/"><img src="/${n}.jpg" alt=""><h2>${NAMES[n]}</h2><span class="price">£3${n}.00</span></a><a class="button" href="/product/${n}/">${label}</a></li>`;
    const rows = [
      ['instock', 'Add to basket'],
      ['outofstock', 'Read more'],
      ['instock', 'Read more'],
      ['outofstock', 'Add to basket'],
    ].map(([stock, label], n) => row(stock, label, n));
    expect(mainList(`<ul>${rows.join('')}</ul>`).rows.map(({ availability }) => availability)).toEqual([
      'InStock',
      'OutOfStock',
      null,
      'InStock',
    ]);
  });

  it.each([
    '<div class="price"><span>Was £80</span></div>',
    '<div class="price"><span>RRP</span> <span>£80</span></div>',
    '<div class="price"><span>Compare at: £80</span></div>',
    '<div class="price"><span>Reduced from</span> <span>£80</span></div>',
    '<div>M.R.P.: £80</div>',
    '<div>Cena katalogowa: £80</div>',
    '<div>Lowest price in the last 30 days: £80</div>',
    '<div class="price"><span class="old-price">£80</span></div>',
  ])('has no price where only its former one is left: %s', (former) => {
    const { rows } = withInside((n) => (n === 1 ? former : `<div class="price"><span>£6${n}</span></div>`));
    expect(rows.map(({ price }) => price)).toEqual([pounds(60), null, pounds(62), pounds(63)]);
  });

  it.each([
    '<div class="listPrice">De: £90</div>',
    '<div>Elsewhere £90</div>',
    '<div>UVP £90</div><small>zzgl. £4.95 Versand</small>',
  ])('has no price where it keeps only what stands beside its neighbours’ prices: %s', (beside) => {
    const { rows } = withInside((n) => beside + (n === 1 ? '' : `<div class="price">£6${n}</div>`));
    expect(rows.map(({ price }) => price)).toEqual([pounds(60), null, pounds(62), pounds(63)]);
  });

  it.each(['Regular price', 'Price:', ''])('has its “%s” amount for a price among rows on sale', (label) => {
    const { rows } = withInside(
      (n) => `<p class="usual">${label} £90</p>${n === 1 ? '' : `<p class="sale-price">Sale price £6${n}</p>`}`,
    );
    expect(rows.map(({ price }) => price)).toEqual([pounds(60), pounds(90), pounds(62), pounds(63)]);
  });

  it('keeps its price after a name that has a word for a former price', () => {
    const { rows } = withInside(
      (n) => `<p><span>${n ? 'Linen' : 'Original'} shade</span> <span class="price">£6${n}</span></p>`,
    );
    expect(rows[0].price).toEqual(pounds(60));
  });

  it('keeps a price whose class names call it both original and current', () => {
    const { rows } = withInside(
      (n) => `<span class="price ${n ? '' : 'price--original price--current'}">£6${n}</span>`,
    );
    expect(rows[0].price).toEqual(pounds(60));
  });

  it('has its recommended price in a catalogue that gives no other', () => {
    const { rows } = withInside((n) => `<p class="price">RRP £6${n}</p>`);
    expect(rows.map(({ price }) => price)).toEqual([60, 61, 62, 63].map((units) => pounds(units)));
  });

  it('has its name, prices, link, image, rating and stock', () => {
    const { rows, title } = mainList(
      `<h1>Lamps</h1><div>${each(4, (n) =>
        card(
          n,
          `<div class="price"><del>£80</del> <span>£6${n}</span></div><i class="stars" aria-label="4.5 out of 5"></i><p class="stock">${n ? 'In stock' : 'Sold out'}</p>`,
        ),
      )}</div>`,
    );
    expect(title).toBe('Lamps');
    expect(rows[0]).toMatchObject({
      name: NAMES[0],
      price: pounds(60),
      listPrice: pounds(80),
      url: 'https://lamps.test/p/0',
      image: 'https://lamps.test/i/0.jpg',
      rating: 4.5,
      availability: 'OutOfStock',
    });
    expect(rows[1].availability).toBe('InStock');
  });

  it("has no price where it shows none, and not its neighbour's", () => {
    const { rows } = withInside((n) => `<span class="price">${n === 1 ? 'Ask us' : `£2${n}`}</span>`);
    expect(rows.map(({ price }) => price)).toEqual([pounds(20), null, pounds(22), pounds(23)]);
  });

  it('has no price where only its description mentions an amount', () => {
    const { rows } = withInside((n) =>
      n === 1
        ? '<p>Fitted a new shade for £95 last spring, and it has hardly been on</p><b>Offers</b>'
        : `<p>Works well</p><b>£2${n}</b>`,
    );
    expect(rows.map(({ price }) => price)).toEqual([pounds(20), null, pounds(22), pounds(23)]);
  });

  it('keeps a price that its description repeats', () => {
    const said = (n) => (n === 1 ? '<p class="price-description">The current price is £21</p>' : '');
    expect(withInside((n) => `${said(n)}<b>£2${n}</b>`).rows[1].price).toEqual(pounds(21));
  });

  it('has its name without a badge that runs into it', () => {
    const row = (n) =>
      `<div><a href="/${n}"><img src="/${n}.jpg" alt="${NAMES[n]}"><h3>${n ? '' : '<span>New Listing</span>'}${NAMES[n]}</h3></a><b>£5</b></div>`;
    expect(mainList(`<div>${each(4, row)}</div>`).rows[0].name).toBe(NAMES[0]);
  });

  it.each([
    ['<span>4,2 von 5 Sternen</span>', 4.2],
    ['<span>5つ星のうち3.9</span>', 3.9],
    ['<span class="rating">8/10</span>', 4],
    ['<span class="rating-count">4</span>', null],
    ['<span class="start-date">3/5</span>', null],
  ])('reads the rating in %s as %s', (html, rating) => {
    expect(withInside(() => html).rows[0].rating).toBe(rating);
  });

  it('never links to a script or a cart', () => {
    const row = (n) =>
      `<div><img src="javascript:alert(1)"><h3><a href="javascript:alert(1)">${NAMES[n]}</a></h3><b>£5</b><a href="/cart/add?id=${n}">Buy</a></div>`;
    expect(mainList(`<div>${each(4, row)}</div>`).rows[0]).toMatchObject({ url: null, image: null });
  });

  it('has the picture that is yet to load, not its stand-in or a badge', () => {
    const images = '<img src="/new.png" width="24"><img src="/blank.gif" data-srcset="/s.jpg 1x, /l.jpg 2x">';
    const row = (n) => `<div><a href="/${n}">${images}<h3>${NAMES[n]}</h3></a><b>£5</b></div>`;
    expect(mainList(`<div>${each(4, row)}</div>`).rows[0].image).toBe('https://lamps.test/s.jpg');
  });

  it('has the whole of a name that the page cuts short', () => {
    const row = (n) =>
      `<div><a href="/${n}"><img src="/${n}.jpg" alt="${NAMES[n]} in brass"><h3>${NAMES[n]}…</h3></a><b>£5</b></div>`;
    expect(mainList(`<div>${each(4, row)}</div>`).rows[0].name).toBe('Arc Reading Lamp in brass');
  });
});

describe('other columns', () => {
  it('stay aligned where a row lacks a field or wraps it', () => {
    const { columns, rows } = withInside((n) => {
      const brand = `<span class="brand">Maker ${n}</span>`;
      return `${n === 1 ? '' : n === 2 ? `<div class="paid">${brand}</div>` : brand}<span class="size">${n}0 cm</span><button>Compare</button>`;
    });
    expect(columns).toEqual(['Brand', 'Size']);
    expect(rows.map(({ cells }) => cells)).toEqual([
      ['Maker 0', '00 cm'],
      [null, '10 cm'],
      ['Maker 2', '20 cm'],
      ['Maker 3', '30 cm'],
    ]);
  });

  it("take the page's labels as names", () => {
    const { columns, rows } = withInside(
      (n) => `<p><b>Seller:</b> <span>Shop ${n}</span></p><p class="sold"><b>${n}2</b> <span>Sold</span></p>
      <ul>${n === 1 ? '' : `<li>Shade: linen ${n}</li>`}<li>Bulb: E${n}</li></ul><p class="n">${n}5 reviews</p>`,
    );
    expect(columns).toEqual(['Seller', 'Sold', 'Shade', 'Bulb', 'Reviews']);
    expect(rows[1].cells).toEqual(['Shop 1', '12', null, 'E1', '15 reviews']);
  });

  it("are a table's own, with empty and spanning cells in place", () => {
    const row = (n) =>
      `<tr><td>${NAMES[n]}</td>${n === 2 ? '<td colspan="2">Unknown</td>' : `<td>${n ? `${n} kg` : ''}</td><td>Brass</td>`}<td>${1950 + n}</td></tr>`;
    const list = mainList(
      `<table><thead><tr><th>Lamp</th><th>Weight</th><th>Metal</th><th>Year</th></tr></thead><tbody>${each(4, row)}</tbody></table>`,
    );
    expect(list.columns).toEqual(['Lamp', 'Weight', 'Metal', 'Year']);
    expect(list.rows[0].cells).toEqual([NAMES[0], null, 'Brass', '1950']);
    expect(list.rows[2].cells).toEqual([NAMES[2], 'Unknown', null, '1952']);
  });
});

describe('ItemList markup', () => {
  const markup = (from: number, price: (n: number) => string) => {
    const itemListElement = [0, 1, 2, 3].map((index) => ({
      '@type': 'ListItem',
      item: {
        '@type': 'Product',
        name: NAMES[from + index],
        url: `/p/${from + index}`,
        offers: { '@type': 'Offer', price: price(from + index), priceCurrency: 'GBP' },
      },
    }));
    return `<script type="application/ld+json">${JSON.stringify({ '@context': 'https://schema.org', '@type': 'ItemList', itemListElement })}</script>`;
  };

  it('puts the list that it describes first', () => {
    const body = `<div>${cards(6)}</div><h2>Results</h2><ol>${each(4, (n) => `<li>${card(n)}</li>`, 6)}</ol>`;
    expect(mainList(body).rows[0].name).toBe(NAMES[0]);
    expect(
      mainList(
        body,
        markup(6, (n) => `${20 + n}.50`),
      ).rows[0].name,
    ).toBe(NAMES[6]);
  });

  it('settles which of two shown amounts is the price', () => {
    const body = `<div>${each(4, (n) => card(n, '<p class="price">£30</p><p>£45</p>'))}</div>`;
    expect(mainList(body).rows[0].price).toEqual(pounds(30));
    expect(
      mainList(
        body,
        markup(0, () => '45'),
      ).rows[0].price,
    ).toEqual(pounds(45));
  });

  it.each(['99', '80'])('yields to the page where its price of %s is not shown, or is struck', (price) => {
    const body = `<div>${each(4, (n) => card(n, '<p class="price"><s>£80</s> <b>£30</b></p>'))}</div>`;
    expect(
      mainList(
        body,
        markup(0, () => price),
      ).rows[0].price,
    ).toEqual(pounds(30));
  });
});

it('names a row by its main heading, though only the one below it is a link', () => {
  const job = (n) =>
    `<li><a href="/job/${n}" aria-label="Open"></a><h3>Lamp maker grade ${n}</h3><h4><a href="/firm/${n}">Bright works no. ${n}</a></h4><p>Leeds</p></li>`;
  expect(mainList(`<h1>Jobs</h1><ul>${each(8, job)}</ul>`).rows[0]).toMatchObject({
    name: 'Lamp maker grade 0',
    url: 'https://lamps.test/job/0',
  });
});
