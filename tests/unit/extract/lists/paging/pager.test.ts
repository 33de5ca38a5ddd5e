// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { handleOf } from '@/lib/core/list-watch/address';
import { MAIN_LIST } from '@/lib/core/list-watch/mark';
import { pagerApi } from '@/lib/extract/lists/paging/api';
import { ADDRESS, card, cards, each, pageOf } from '../pages';

const ANY = { mark: MAIN_LIST, handles: [], isFirstPage: true };
const grid = (count = 8, from = 0) => `<div class="grid">${cards(count, from)}</div>`;
const listing = (below = '', above = '') => `<main><h1>Lamps</h1>${above}${grid()}${below}</main>`;
const read = (body, wanted = ANY, head = '') => pagerApi(pageOf(body, head).document, ADDRESS).read(wanted);
const link = (query) => ({ kind: 'link', url: ADDRESS + query });
const pager = (inside) => `<nav class="pagination">${inside}</nav>`;
const styledNumbers = (current, hrefOf) =>
  `<ul>${each(4, (n) => `<li><a class="${n === current ? 'bg-black' : 'bg-white'}" href="${hrefOf(n)}">${n}</a></li>`, 1)}</ul>`;
const radioNumbers = `<ul>${each(2, (n) => `<li class="${n === 1 ? 'active' : ''}"><input type="radio" id="p${n}" hidden><label for="p${n}">${n}</label></li>`, 1)}</ul>`;
const [BUTTON, CLOSED, NONE] = ['button', 'closed', 'none'].map((kind) => ({ kind }));

describe('the way to the next rows', () => {
  it.each([
    ['rel=next', '<a rel="next" href="?page=2">2</a>', link('?page=2')],
    ['a bare Next', '<a href="?page=2">Next ›</a>', link('?page=2')],
    ['a label', pager('<a href="?p=2" aria-label="Go to next page, page 2"><svg></svg></a>'), link('?p=2')],
    ['German', pager('<a href="?seite=2">Nächste Seite</a>'), link('?seite=2')],
    ['French', '<button type="button">Voir plus d’articles</button>', BUTTON],
    ['French with "de"', '<button>Voir plus de produits</button>', BUTTON],
    ['Japanese', pager('<a href="?page=2">次へ</a>'), link('?page=2')],
    [
      'numbers',
      pager('<a href="?page=1">1</a><b>2</b><a href="?page=3">3</a><a href="?page=4">4</a>'),
      link('?page=3'),
    ],
    [
      'numbers before an arrow to the last page',
      pager('<b>1</b><a href="?page=2">2</a><a href="?page=9">»</a>'),
      link('?page=2'),
    ],
    ['numbers of which only a style tells the current', styledNumbers(2, (n) => `?page=${n}`), link('?page=3')],
    ['the same for a script', styledNumbers(1, () => 'javascript:void(0)'), BUTTON],
    ['the same on the last page', styledNumbers(4, (n) => `?page=${n}`), NONE],
    [
      'numbers in cells, which post a form back',
      `<table><tr><td><span>1</span></td><td><a href="javascript:__doPostBack('grid','Page$2')">2</a></td></tr></table>`,
      CLOSED,
    ],
    [
      'an icon that is named "forward"',
      pager('<a data-testid="pagination-forward" href="?page=2"><svg></svg></a>'),
      link('?page=2'),
    ],
    ['numbers in Arabic digits', pager('<b>١</b><a href="?page=2">٢</a>'), link('?page=2')],
    [
      'numbers in wrappers',
      '<div><div><div><b>1</b></div></div><div><div><a href="?pg=2">2</a></div></div></div>',
      link('?pg=2'),
    ],
    [
      'ranges of rows',
      '<ul><li class="active"><a>1-8</a></li><li><a href="?offset=8">9-16</a></li></ul>',
      link('?offset=8'),
    ],
    ['a number whose address a script opens', pager('<b>1</b><span data-url="?page=2">2</span>'), link('?page=2')],
    ['an icon after the page’s position', '<div><span>Page 1 of 3</span><button><svg></svg></button></div>', BUTTON],
    ['the same on the last page', '<div><span>Page 3 of 3</span><button disabled><svg></svg></button></div>', NONE],
    ['a link after the position', '<div><span>Page 1 of 3</span><a href="?n=2"><i></i></a></div>', link('?n=2')],
    [
      'an arrow back that is classed "next"',
      pager('<a class="item--next" href="?page=1"><svg></svg></a><a href="?page=1">1</a><b>2</b>'),
      NONE,
    ],
    [
      'a link after a bare position',
      '<div><p><b>1</b> / <b>3</b></p><a href="?n=2"><svg></svg></a></div>',
      link('?n=2'),
    ],
    ['a button after one', '<div><p>1 / 3</p><button><svg></svg></button></div>', NONE],
    ['"load more" in a gallery of photos', '<div class="gallery"><button>Load More</button></div>', NONE],
    ['an icon before the position', pager('<a class="next" href="?n=2"><svg></svg></a><b>1 / 5</b>'), link('?n=2')],
    [
      'a filter for the brand Next',
      '<div class="pagina"><input type="checkbox" id="b"><label for="b">Next (4)</label></div>',
      NONE,
    ],
    [
      'a link after a count, far below',
      `${each(9, (n) => `<p>About our lamps, part ${n}.</p>`)}<div><p>Showing 8 of 40</p><a href="?n=2">Next</a></div>`,
      link('?n=2'),
    ],
    ['numbers that are radio buttons', pager(radioNumbers), BUTTON],
    ['the same in a form', `<form>${pager(radioNumbers)}</form>`, CLOSED],
    [
      'a named icon after the position',
      '<div><span>Page 1 of 3</span><button title="Print"><svg></svg></button></div>',
      NONE,
    ],
    [
      'two of them, of which the first leads back',
      pager('<span>Page 1 of 3</span><button disabled><svg></svg></button><button class="next"><svg></svg></button>'),
      BUTTON,
    ],
    ['a number with an encoded address', pager('<b>1</b><span data-url="L2xhbXBz">2</span>'), BUTTON],
    ['a button with the address of its data', '<span role="button" data-url="/rows.json">Load more</span>', BUTTON],
    ['ranges of ages', '<div><b>3-5</b><a href="/age/6-8">6-8</a></div>', NONE],
    ['ranges of years', '<div><b>2010-2019</b><a href="/parts/2020">2020-2029</a></div>', NONE],
    [
      'the next step of a quiz',
      `${each(9, (n) => `<p>About our lamps, part ${n}.</p>`)}<div><p>Step 1 of 3</p><button>Next</button></div>`,
      NONE,
    ],
    ['an arrow', pager('<a href="?page=0">‹</a><a href="?page=2">›</a>'), link('?page=2')],
    ['a "load more" link', '<p>Showing 8 of 40</p><a href="?page=2">Load more</a>', link('?page=2')],
    ['a "load more" button', '<button>Show 24 more products (32 left)</button>', BUTTON],
    ['one with any noun', '<button>Weitere Unterkünfte laden</button>', BUTTON],
    ['one that only its class names', '<div class="load-more"><button>Katso kaikki</button></div>', BUTTON],
    ['a link in its place', '<div class="load-more"><a href="/sale">Shop the sale</a></div>', NONE],
    ['a button that begins with its count', '<button>5 weitere Produkte anzeigen</button>', BUTTON],
    ['more reviews', '<button>Load more reviews</button>', NONE],
    ['more filters', '<button>Show more filters</button>', NONE],
    ['a link that a script handles', pager('<a href="#" role="button" aria-label="Go to next page">Next</a>'), BUTTON],
    ['the hidden link of an endless list', '<a class="hidden" href="?page=2">Next page</a>', link('?page=2')],
    ['the last of the numbers', pager('<a href="?page=1">1</a><span aria-current="page">2</span>'), NONE],
    ['a disabled Next', pager('<ul><li class="disabled"><a href="#">Next</a></li></ul>'), NONE],
    ['a spent button', '<button hidden>Load more</button>', NONE],
    ["a slide show's arrow", '<div class="carousel"><button aria-label="Next">›</button></div>', NONE],
    ['a button that buys', '<button class="next">Add all to cart</button>', NONE],
    ['a next-day offer', '<a href="/delivery">Next day delivery</a>', NONE],
    ['more of a long text', `${each(9, (n) => `<p>About our lamps, part ${n}.</p>`)}<button>Show more</button>`, NONE],
    ['a button that submits', '<form action="/wishlist" method="post"><button>Load more</button></form>', CLOSED],
    ['a link to another site', '<a rel="next" href="https://other.test/?page=2">Next</a>', CLOSED],
    ['a link to the checkout', '<a href="/checkout">Next</a>', CLOSED],
    ['a link that also buys', '<a rel="next" href="?page=2&add-to-cart=7">Next</a>', CLOSED],
  ])('%s', (_, below, next) => {
    expect(read(listing(below)).next).toEqual(next);
  });

  it("is not a filter's button, nor one in a card, nor that of the list below", () => {
    expect(read(listing('', '<div class="filters"><button>Show more</button></div>')).next).toEqual(NONE);
    const withButtons = each(8, (n) => card(n, '<span class="price">£9.50</span><button>Show more</button>'));
    expect(read(`<div>${withButtons}</div>`).next).toEqual(NONE);
    expect(read(listing(`<section><h2>Shades</h2>${grid(4, 20)}<button>Load more</button></section>`)).next).toEqual(
      NONE,
    );
  });

  it('is a "load more" in the gallery that holds the list', () => {
    expect(read(`<section aria-label="Product Gallery">${grid()}<button>Load More</button></section>`).next).toEqual(
      BUTTON,
    );
  });

  it("is taken from the page's head", () => {
    expect(read(listing(), ANY, '<link rel="next" href="?page=2">').next).toEqual(link('?page=2'));
  });

  it('is known to be missing under page numbers of which none is marked', () => {
    const numbers = each(3, (n) => `<a href="?page=${n}">${n}</a>`, 1);
    expect(read(listing(`<p>${numbers}</p>`))).toMatchObject({ next: NONE, claimsMore: true });
  });

  it('is not claimed by the dots of a slide show', () => {
    const dots = `<ul class="slick-dots">${each(2, (n) => `<li><button>${n}</button></li>`, 1)}</ul>`;
    expect(read(listing(dots)).claimsMore).toBeUndefined();
  });

  it.each(['Cart: 1 item', 'Showing <b>8</b> products'])(
    'is known to be missing in an endless list under "%s"',
    (line) => {
      expect(read(`<main><p>${line}</p><div class="infinite-scroll">${cards(8)}</div></main>`).claimsMore).toBe(true);
    },
  );

  it('is known to be missing where the page counts more rows than it shows', () => {
    const claims = (above) => read(listing('', above)).claimsMore;
    const lines = [
      '1,204 results',
      '1 to 8 of <b>33</b> products',
      'Page 1 of 3',
      '8 products',
      '24 items per page',
      '',
    ];
    expect(lines.map((line) => claims(`<p>${line}</p>`))).toEqual([true, true, true, false, undefined, undefined]);
  });

  it('is the only thing that is clicked', () => {
    const { document } = pageOf(listing('<button id="buy">Buy all</button><button id="more">Load more</button>'));
    const clicked = [];
    document.addEventListener('click', ({ target }) => clicked.push(target.id));
    expect(pagerApi(document, ADDRESS).turn(ANY)).toBe(true);
    document.getElementById('more').remove();
    expect(pagerApi(document, ADDRESS).turn(ANY)).toBe(false);
    expect(clicked).toEqual(['more']);
  });
});

describe('a list is found again', () => {
  const section = (title, count, from) => `<section><h2>${title}</h2>${grid(count, from)}</section>`;
  const first = read(`<main>${section('Desk lamps', 8, 0)}</main><div><h2>Best sellers</h2>${grid(4, 40)}</div>`);
  const wanted = { mark: first.mark, handles: first.list.rows.map(handleOf), isFirstPage: true };
  const rowsIn = (body, more = {}) =>
    read(`<main>${body}</main>`, { ...wanted, ...more }).list?.rows.map(({ url }) => Number(url.split('/').pop()));

  it('after a longer one has come before it', () => {
    expect(rowsIn(section('Winter sale', 20, 60) + section('Desk lamps', 3, 5))).toEqual([5, 6, 7]);
  });

  it('when all its rows are new', () => {
    expect(rowsIn(section('Best sellers', 4, 0) + section('Desk lamps (3)', 3, 20))).toEqual([20, 21, 22]);
  });

  it('after a redesign', () => {
    expect(rowsIn(section('Our range', 8, 1).replaceAll('"card"', '"tile"').replace('"grid"', '"shelf"'))).toHaveLength(
      8,
    );
  });

  it('on a last page with one row', () => {
    expect(rowsIn(section('Desk lamps', 1, 9) + section('Best sellers', 4, 40), { isFirstPage: false })).toEqual([9]);
  });

  it('on a last page whose rows are all in another state than those of the first', () => {
    const inState = (state, count, from) => grid(count, from).replaceAll('"card"', `"card ${state}"`);
    const later = { mark: read(inState('instock', 8, 0)).mark, handles: [], isFirstPage: false };
    for (const count of [1, 3]) expect(read(inState('outofstock', count, 8), later).list?.rows).toHaveLength(count);
  });

  it('on a last page with one row of several parts', () => {
    const entry = (n) => `<dt><a href="/p/${n}">Reading lamp number ${n}</a></dt><dd><i>Oak</i><b>£2${n}.50</b></dd>`;
    const entries = (count) => `<dl class="stock">${each(count, entry)}</dl>`;
    const later = { mark: read(entries(8)).mark, handles: [], isFirstPage: false };
    expect(read(entries(1), later).list?.rows).toMatchObject([{ name: 'Reading lamp number 0' }]);
  });

  it('but not in a neighbour, while its next page is loading', () => {
    const sale = section('Winter sale', 8, 60);
    expect(rowsIn(sale, { isFirstPage: false })).toBeUndefined();
    const { mark } = read(`<main>${sale}${section('Desk lamps', 8, 0)}</main>`, wanted);
    expect(rowsIn(sale, { mark: { ...mark, title: null }, isFirstPage: false })).toBeUndefined();
  });

  it('but not in the suggestions that stand in for an empty list', () => {
    expect(rowsIn(section('Best sellers', 4, 40))).toBeUndefined();
    expect(rowsIn(section('Popular this week', 8, 50))).toBeUndefined();
    expect(rowsIn(section('You may also like', 8, 0))).toBeUndefined();
  });
});

it('tells a wall from an empty page', () => {
  expect(read('<h1>Verify you are human</h1>').kind).toBe('blocked');
  expect(read('<h1>Lamps</h1><p>Nothing here</p>').kind).toBe('no-list');
});

it("reads rows' codes, and knows adverts by their label", () => {
  const row = (n) =>
    card(n, `<span class="price">£9.50</span>${n === 2 ? '<small>Sponsored</small>' : ''}`).replace(
      '<div',
      `<div data-sku="all" data-product-id="c${n}"`,
    );
  const { rows } = read(`<div>${each(5, row)}</div>`).list;
  expect(rows.map(({ code, isAdvert }) => isAdvert || code)).toEqual(['c0', 'c1', true, 'c3', 'c4']);
});

it('ends a search where its looser matches begin', () => {
  const search = (exact) =>
    read(
      `<div>${cards(exact)}<div><h2>Results matching fewer words</h2></div>${cards(6, 20)}</div>${pager('<a href="?page=2">Next</a>')}`,
    );
  expect(search(5).list.rows).toHaveLength(5);
  expect(search(5).next).toEqual(NONE);
  expect(search(0).kind).toBe('no-list');
});

it.each([
  ['all before tax', () => 'zzgl. 19 % MwSt.', ['net', 'net', 'net', 'net']],
  ['all before tax and delivery', () => 'excl. VAT, delivery £4.95', ['net', 'net', 'net', 'net']],
  ['all with tax', () => 'incl. VAT, excl. delivery', []],
  ['one exclusive', (n) => (n ? 'Brass' : 'Exclusive'), []],
  ['one only to be had used', (n) => (n ? 'Brass' : '(3 used & new offers)'), ['used']],
  ['one also to be had used', (n) => (n ? 'Brass' : 'More choices</p><p>£5.00 (3 used offers)'), []],
])('reads what rows say of their prices: %s', (_, note, roles) => {
  const { rows } = read(`<div>${each(4, (n) => card(n, `<b class="price">£9.50</b><p>${note(n)}</p>`))}</div>`).list;
  expect(rows.flatMap(({ role }) => role ?? [])).toEqual(roles);
});

it('keeps to the names and links that a watch knows, where two columns could name the rows', () => {
  const job = (n) =>
    `<li><h3><a href="/job/${n}">Lamp maker grade ${n}</a></h3><h3><a href="/firm/${n}">Bright works no. ${n}</a></h3><p>Leeds</p></li>`;
  const board = `<main><h1>Jobs</h1><ul>${each(8, job)}</ul></main>`;
  const firstRow = (name) => read(board, { ...ANY, names: [1, 2, 3].map((n) => `${name} ${n}`) }).list.rows[0];
  expect(firstRow('Lamp maker grade')).toMatchObject({ name: 'Lamp maker grade 0', url: 'https://lamps.test/job/0' });
  expect(firstRow('Bright works no.')).toMatchObject({ name: 'Bright works no. 0', url: 'https://lamps.test/firm/0' });
});

describe('adverts', () => {
  const labelled = (count, from) =>
    each(count, (n) => card(n, '<b class="price">£9.50</b><small>Sponsored</small>'), from);
  const plain = (count, from) => each(count, (n) => card(n, '<b class="price">£9.50</b><small>Brass</small>'), from);

  /** How many adverts the last of some pages has. Each is read with what the one before has taught. */
  function advertsOn(pages, areFirstPages = true) {
    let [wanted, count] = [ANY, 0];
    for (const html of pages) {
      const { mark, list } = read(`<div class="grid">${html}</div>`, wanted);
      const own = list.rows.filter(({ isAdvert }) => !isAdvert);
      wanted = { mark, handles: (areFirstPages ? own : list.rows).map(handleOf), isFirstPage: areFirstPages };
      count = list.rows.length - own.length;
    }
    return count;
  }

  it.each([
    ['are most of a long page', [labelled(12, 50) + plain(8, 0)], 12],
    ['are pinned above classified ones', [cards(2, 50).replaceAll('"card"', '"card is-topad"') + cards(8)], 2],
    ['fill a search that has run dry', [plain(8, 0), labelled(20, 50)], 20],
    ['stand beside the one row left, which is promoted too', [plain(8, 0), labelled(1, 0) + labelled(5, 50)], 6],
    ['follow a decoy that the shop has dropped', [labelled(8, 0), labelled(2, 50) + plain(8, 0)], 2],
  ])('stay adverts where they %s', (_, days, count) => {
    expect(advertsOn(days)).toBe(count);
  });

  it.each([
    ['from the start', [labelled(2, 0)]],
    ['after all rows have been replaced', [labelled(6, 0), labelled(6, 50)]],
    ['from some day on', [plain(6, 0), labelled(2, 50) + labelled(6, 0)]],
    ['from some day on, however few are left', [plain(6, 0), labelled(6, 0), labelled(2, 50)]],
  ])("are not told by a label that the list's own rows bear %s", (_, days) => {
    expect(advertsOn(days)).toBe(0);
  });

  it("are judged on a list's later pages as on its first", () => {
    expect(advertsOn([labelled(5, 50) + plain(8, 0), labelled(5, 50) + plain(1, 8)], false)).toBe(5);
    expect(advertsOn([labelled(8, 0), labelled(2, 8)], false)).toBe(0);
  });
});

it('finds a list again by its heading and names where its markup and addresses are all new', () => {
  const { mark, list } = read(listing());
  const wanted = {
    mark,
    handles: list.rows.map(handleOf),
    names: list.rows.map(({ name }) => name),
    isFirstPage: true,
  };
  const rebuilt = (from) =>
    `<section><h1>Lamps</h1><ul>${cards(8, from)}</ul></section>`
      .replaceAll('div', 'li')
      .replaceAll('"card"', '"tile"')
      .replaceAll('/p/', '/products/');
  expect(read(rebuilt(0), wanted).kind).toBe('list');
  expect(read(rebuilt(20), wanted).kind).toBe('no-list');
});

it('a price is not before tax for the net amount under it', () => {
  const priced = (n) =>
    card(n, `<p class="price">£${n + 1}20.00 <span class="price-tax">Ex Tax: £${n + 1}00.00</span></p>`);
  const [{ price, role }] = read(`<div>${each(4, priced)}</div>`).list.rows;
  expect([price.units, role]).toEqual([120, undefined]);
});
