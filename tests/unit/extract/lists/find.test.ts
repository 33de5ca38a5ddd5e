// @vitest-environment happy-dom
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findLists } from '@/lib/extract/lists/find';
import { card, cards, each, NAMES, pageOf } from './pages';

const found = (body: string) => findLists(pageOf(body)).map(({ records }) => records);
const namesIn = (body: string) =>
  found(body).map((records) => records.map((parts) => /\w+ Reading Lamp/.exec(parts[0].innerHTML)?.[0]));

const PROMO = '<div class="card"><p class="banner">Free delivery this week</p><button>Join the club</button></div>';
const links = (count: number) => each(count, (n) => `<li><a href="/c/${n}">Department ${n}</a></li>`);
const MENU = `<ul>${each(30, (n) => `<li><a href="/d/${n}">Room ${n}</a><ul>${links(8)}</ul></li>`)}</ul>`;
const FILTERS = `<div>${each(20, (n) => `<div><input type="checkbox"><label>Maker number ${n}</label><span>(${n})</span></div>`)}</div>`;

describe('the main list', () => {
  it('leaves out suggestions right above it, though it has no heading', () => {
    const suggested = `<section><h2>Recommended for you</h2><div>${cards(4, 20)}</div></section>`;
    const lists = findLists(pageOf(`${suggested}<main><div><div>${cards(9)}</div></div></main>`));
    expect(lists.map(({ records }) => records.length)).toEqual([9, 4]);
  });

  it.each([
    ['a grid', `<div>${cards(9)}</div>`],
    ['a grid without class names', `<div>${cards(9).replace(/ class="\w+"/g, '')}</div>`],
    ['a grid broken by promo tiles', `<div>${cards(3)}${PROMO}${cards(4, 3)}${PROMO}${cards(2, 7)}</div>`],
    [
      'rows, the last with one card',
      `<div>${[4, 4, 1].map((size, row) => `<div class="row">${cards(size, row * 4)}</div>`).join('')}</div>`,
    ],
    [
      'a grid cut in two by a banner',
      `<div class="top">${cards(3)}</div>${PROMO}<section><div>${cards(6, 3)}</div></section>`,
    ],
    [
      'a grid with sold-out cards',
      `<div>${each(9, (n) => (n % 4 ? card(n) : card(n, '<em class="gone">Sold out</em>')))}</div>`,
    ],
    ['a grid beside a longer menu and filters', `<div>${MENU}</div>${FILTERS}<div>${cards(9)}</div>`],
    ['a grid in a box named for its filters', `${MENU}<div class="filter-results">${cards(9)}</div>`],
    [
      'a table of cards',
      `<table><tbody>${each(3, (row) => `<tr>${each(3, (n) => `<td>${card(n)}</td>`, row * 3)}</tr>`)}</tbody></table>`,
    ],
    ['rows under date headings', `<div>${each(3, (day) => `<h2>Day ${day}</h2>${cards(3, day * 3)}`)}</div>`],
  ])('is found whole and alone in %s', (_, body) => {
    expect(namesIn(body)).toEqual([NAMES.slice(0, 9)]);
  });

  it("is a table's rows without its header", () => {
    const rows = each(5, (n) => `<tr><td>${NAMES[n]}</td><td>${n} kg</td><td>Brass</td></tr>`);
    expect(namesIn(`<table><tbody><tr><th>Name</th><th>Weight</th><th>Metal</th></tr>${rows}</tbody></table>`)).toEqual(
      [NAMES.slice(0, 5)],
    );
  });

  it.each([
    [
      'terms and definitions',
      'dl',
      (n) => `<dt><a href="/${n}">${NAMES[n]}</a></dt><dd>Made in the year ${1950 + n}</dd>`,
      2,
    ],
    [
      'headings and paragraphs',
      'div',
      (n) => `<h3><a href="/${n}">${NAMES[n]}</a></h3><p>A lamp for long evenings.</p><div class="by">Maker ${n}</div>`,
      3,
    ],
    [
      'a title row and a detail row',
      'table',
      (n) =>
        `<tr class="story"><td><span class="rank">${n}.</span></td><td class="title"><a href="/${n}">${NAMES[n]}</a></td></tr>
        <tr><td></td><td class="sub"><span class="score">${n} points</span><a class="user" href="/u">maker</a></td></tr><tr class="gap"></tr>`,
      2,
    ],
  ])('has records of several siblings in %s', (_, tag, record, parts) => {
    const [list] = found(`<${tag}>${each(6, record)}</${tag}>`);
    expect(list.map((elements) => elements.length)).toEqual(Array(6).fill(parts));
  });

  it('keeps cards whole that hold lists of their own, or a copy for another screen size', () => {
    const facts = `<ul>${each(6, (n) => `<li><b>Fact ${n}</b><span>Value</span></li>`)}</ul>`;
    expect(namesIn(`<div>${each(4, (n) => card(n, facts))}</div>`)).toEqual([NAMES.slice(0, 4)]);
    expect(namesIn(`<ul>${each(4, (n) => `<li>${card(n)}${card(n)}</li>`)}</ul>`)).toEqual([NAMES.slice(0, 4)]);
  });

  it('comes before a carousel that stands above it', () => {
    const body = `<div class="carousel">${cards(5)}</div><h1>Lamps</h1><ul>${each(5, (n) => `<li>${card(n)}</li>`, 5)}</ul>`;
    expect(namesIn(body)).toEqual([NAMES.slice(5), NAMES.slice(0, 5)]);
  });

  it('does not take in like cards under another heading', () => {
    expect(namesIn(`<div>${cards(7)}</div><aside><h2>Seen before</h2><div>${cards(3, 7)}</div></aside>`)).toEqual([
      NAMES.slice(0, 7),
      NAMES.slice(7),
    ]);
  });

  it('is found in the shadow tree of a custom element', () => {
    const page = pageOf('<lamp-grid></lamp-grid>');
    page.document.querySelector('lamp-grid').attachShadow({ mode: 'open' }).innerHTML = cards(4);
    expect(findLists(page)[0].records).toHaveLength(4);
  });

  it('leaves out a notice that has the wrapper of its records, but neither picture nor heading', () => {
    const story = (n) =>
      `<div class="story"><h2>${NAMES[n]}</h2><p><img src="/${n}.jpg">A lamp for long evenings.</p></div>`;
    const notice = '<div class="story"><p>Prices may change.</p><p>Ask us for more.</p></div>';
    expect(namesIn(`<div>${each(6, story)}${notice}</div>`)).toEqual([NAMES.slice(0, 6)]);
  });

  it('can be linked headlines, which are no menu', () => {
    const prose = each(12, (n) => `<p>Paragraph ${n} of a long story about lamps.</p>`);
    const teasers = each(5, (n) => `<li><a href="/news/${n}"><h3>${NAMES[n]}</h3></a></li>`);
    expect(namesIn(`<article>${prose}</article><ul>${teasers}</ul>`)).toEqual([NAMES.slice(0, 5)]);
  });

  it('can be an index of plain links', () => {
    expect(found(`<h1>Makers</h1><ul>${links(40)}</ul>`)[0]).toHaveLength(40);
  });
});

it.each([
  [
    'paragraphs that open with a link',
    'div',
    (n) => `<p><a href="/${n}">${NAMES[n]}</a> A lamp for long evenings.</p>`,
  ],
  ['addresses', 'div', (n) => `<p><b>${NAMES[n]}</b><br>${n} High Street<br>Harbour Town</p>`],
  ['titles and their makers', 'ul', (n) => `<li><a href="/${n}">${NAMES[n]}</a> <a href="/by">Kiln Studio</a></li>`],
  ['buttons', 'div', (n) => `<button><b>${NAMES[n]}</b><span>Brass</span><span>${n} left</span></button>`],
  [
    'choices with several fields',
    'div',
    (n) => `<label><input type="radio"><b>${NAMES[n]}</b><i>Brass</i><i>Tall</i><i>£${n}9</i></label>`,
  ],
])('finds the %s of a page whose menus are longer', (_, tag, record) => {
  const lists = found(`<header>${MENU}</header><main><${tag}>${each(8, record)}</${tag}></main>`);
  expect(lists.map((records) => records.length)).toEqual([8]);
});

it('finds the titles of an index that is cut into sections', () => {
  const titles = (from) => each(4, (n) => `<li><a href="/${n}">Lamps of the world, part ${n}</a></li>`, from);
  const sections = each(3, (n) => `<section><h2>Shelf ${n}</h2><ul>${titles(n * 4)}</ul></section>`);
  expect(found(`<div>${sections}</div>`).map((records) => records.length)).toEqual([12]);
});

it.each([
  ['jobs', (n) => `<div><a href="/${n}">Lamp maker ${n}</a><span>Harbour Town</span></div>`],
  ['dishes', (n) => `<div><span>Soup number ${n}</span><span>£${n}.50</span></div>`],
  ['people', (n) => `<div><img src="/${n}.jpg"><h4>Maker ${n}</h4><p>Glass blower</p></div>`],
  ['posters', (n) => `<a href="/${n}"><img src="/${n}.jpg"><span>Film ${n}</span></a>`],
  ['headlines', (n) => `<div><a href="/${n}">The harbour's old lamps are lit again, for night ${n}</a></div>`],
  ['names', (n) => `<div><a href="/${n}">Maker ${n}</a></div>`],
])('takes the %s under several headings for the rows, and not their sections', (_, record) => {
  const sections = each(4, (n) => `<section><h2>Part ${n}</h2>${each(3 + n, record, 10 * n)}</section>`);
  expect(found(`<div>${sections}</div>`).map((records) => records.length)).toEqual([18]);
});

it.each([4, 12])('keeps a card whole that is mostly %i linked swatches', (count) => {
  const swatch = (n) => `<li><a href="/colour/${n}"><img src="/${n}.jpg"><span>Shade ${n}</span></a></li>`;
  const grid = each(6, (n) => card(n, `<b>£2${n}.50</b><ul>${each(count, swatch)}</ul>`));
  expect(namesIn(`<div>${grid}</div>`)).toEqual([NAMES.slice(0, 6)]);
});

it.each([
  [
    'numbered sections',
    (n) => `<h2>${n + 1}. ${NAMES[n]}</h2><p>A lamp for long evenings, and for early mornings.</p>`,
  ],
  ['questions', (n) => `<h3>Is the ${NAMES[n]} bright?</h3><p>It is bright enough for a long evening's reading.</p>`],
  ['a plain ranking', (n) => `<li>${NAMES[n]} (${1950 + n})</li>`],
  [
    'papers with many linked authors',
    (n) => `<div><a href="/${n}">On the light that the ${NAMES[n]} gives</a><ul>${links(10)}</ul></div>`,
  ],
])('finds the entries of %s', (_, record) => {
  expect(found(`<h1>Lamps</h1><div>${each(9, record)}</div>`).map((records) => records.length)).toEqual([9]);
});

it('puts a few results before a long index of names', () => {
  expect(found(`<ul>${links(600)}</ul><h1>Lamps</h1><div>${cards(3)}</div>`)[0]).toHaveLength(3);
});

it('finds the cards in sections that take turns with their headings', () => {
  const sections = each(
    3,
    (n) => `<div class="head"><h2>Room ${n}</h2></div><div class="shelf">${cards(3, n * 3)}</div>`,
  );
  expect(namesIn(`<div>${sections}</div>`).flat().sort()).toEqual(NAMES.slice(0, 9));
});

it.each([
  [
    'filters with counts',
    `<ul>${each(40, (n) => `<li><a href="/by/${n}">Maker ${n}</a> <span>(${n + 1}00)</span></li>`)}</ul>`,
  ],
  ['menus and filters', `<nav>${MENU}</nav><div>${MENU}</div>${FILTERS}`],
  [
    'a footer',
    `<footer>${each(4, (n) => `<div><h4>Help ${n}</h4><p>Call us on any weekday, or write.</p></div>`)}</footer>`,
  ],
  [
    'an article',
    `<article>${each(12, (n) => `<p>Paragraph ${n} of a long story about lamps and their makers.</p>`)}</article>`,
  ],
  ['an empty page', ''],
])('finds no list in %s', (_, body) => {
  expect(found(body)).toEqual([]);
});

it('never gives an element to two records, and leaves any page as it was', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('Some words', card(1), card(2), PROMO, '<a href="/a">A link</a>'),
      fc
        .tuple(
          fc.constantFrom('div', 'section', 'span'),
          fc.array(tie('tree'), { maxLength: 3 }),
          fc.integer({ min: 1, max: 4 }),
        )
        .map(([tag, children, times]) => `<${tag}>${children.join('')}</${tag}>`.repeat(times)),
    ),
  }));
  fc.assert(
    fc.property(tree, (body) => {
      const page = pageOf(body);
      const before = page.document.body.innerHTML;
      const covered = findLists(page).flatMap(({ records }) =>
        records.flat().flatMap((part) => [part, ...part.querySelectorAll('*')]),
      );
      expect(new Set(covered).size).toBe(covered.length);
      expect(page.document.body.innerHTML).toBe(before);
    }),
    { seed: 7, numRuns: 60 },
  );
});
