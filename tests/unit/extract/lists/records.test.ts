// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { findLists } from '@/lib/extract/lists/find';
import { readLists } from '@/lib/extract/lists/read';
import { card, cards, each, NAMES, namesOf, pageOf } from './pages';

const found = (body: string) => findLists(pageOf(body)).map(({ records }) => records);
const counts = (body: string) => found(body).map((records) => records.length);
const namesIn = (body: string) => found(body).map((records) => records.map(namesOf));

const WORDS = 'It lights the whole table, and its shade stays cool.';
const STORY = `<article>${each(12, (n) => `<p>Paragraph ${n} of a long story about lamps and their makers.</p>`)}</article>`;
const review = (n) => `<div class="entry"><b>Buyer ${n}</b><time>${n + 1} May</time><p>${NAMES[n]}. ${WORDS}</p></div>`;
const teaser = (n) => `<article><h3><a href="/${n}">${NAMES[n]}</a></h3><p>${WORDS}</p></article>`;

describe('each record is whole and alone', () => {
  const thread = (post) => `<ol>${post(0, post(1, post(2)) + post(3))}${post(4)}${post(5, post(6))}${post(7)}</ol>`;
  const offers = (n) =>
    each(4, (k) => `<li><a href="/to/${n}/${k}">Seller ${k}</a><i>${k + 1} days</i><b>£${n + 2}${k}.50</b></li>`);
  const head = '<thead><tr><th>Name</th><th>Metal</th><th>Price</th></tr></thead>';
  const line = (n) => `<tr><td>${NAMES[n]}</td><td>Brass</td><td>£${n}9.50</td></tr>`;
  const across = `<tr><td colspan="3">${WORDS}</td></tr>`;
  const copy = (name, n) => card(n).replace('"card"', `"card ${name}"`);

  it.each([
    [
      'replies within comments',
      thread((n, more) => `<li class="comment">${review(n)}${more ? `<ol>${more}</ol>` : ''}</li>`),
    ],
    [
      'replies beside a comment’s text',
      thread(
        (n, more = '') =>
          `<li class="post"><a class="by" href="/u/${n}">Buyer ${n}</a><div class="body"><time>1 May</time><p>${NAMES[n]}. ${WORDS}</p><div class="more"><ul>${more}</ul></div></div></li>`,
      ),
    ],
    ['a carousel that loops', `<div>${copy('slick-cloned', 7)}${cards(8)}${copy('swiper-slide-duplicate', 0)}</div>`],
    [
      'cards that are mostly offers',
      `<div>${each(8, (n) => `<div><a href="/p/${n}"><img src="/${n}.jpg"><h3>${NAMES[n]}</h3></a><ul>${offers(n)}</ul></div>`)}</div>`,
    ],
    [
      'plans that are mostly facts',
      `<div>${each(8, (n) => `<div><h3>${NAMES[n]}</h3><ul>${each(4, (k) => `<li><span>Fact ${k}</span><b>${n + k} hours</b></li>`)}</ul></div>`)}</div>`,
    ],
    ['a body for each row', `<table>${head}${each(8, (n) => `<tbody>${line(n)}</tbody>`)}</table>`],
    [
      'a body for each row and its note',
      `<table>${head}${each(8, (n) => `<tbody>${line(n)}${across}</tbody>`)}</table>`,
    ],
    [
      'a body for each two rows',
      `<table>${head}${each(8, (n) => `<tbody>${line(n)}<tr><td></td><td colspan="2">${WORDS}</td></tr></tbody>`)}</table>`,
    ],
    [
      'a body for each row and its facts',
      `<table>${head}${each(8, (n) => `<tbody>${line(n)}<tr><td colspan="2">${WORDS}</td><td>In stock</td></tr></tbody>`)}</table>`,
    ],
    ['rows with a note each', `<table>${head}<tbody>${each(8, (n) => line(n) + across)}</tbody></table>`],
    ['the same without a header', `<table><tbody>${each(8, (n) => line(n) + across)}</tbody></table>`],
    [
      'titles and texts in like boxes',
      `<div>${each(8, (n) => `<div class="box"><div><a href="/${n}">${NAMES[n]}</a></div></div><div class="box"><div>${WORDS}</div></div>`)}</div>`,
    ],
    [
      'terms with one or two definitions',
      `<dl>${each(8, (n) => `<dt>${NAMES[n]}</dt>${`<dd>${WORDS}</dd>`.repeat(1 + (n % 2))}`)}</dl>`,
    ],
    [
      'linked headings with a paragraph each',
      `${STORY}<div>${each(8, (n) => `<h3><a href="/${n}">${NAMES[n]}</a></h3><p>${WORDS}</p>`)}</div>`,
    ],
    [
      'two templates that take turns',
      `<div>${each(8, (n) =>
        n % 2
          ? `<article class="wide"><figure><img src="/${n}.jpg"></figure><header><h2><a href="/p/${n}">${NAMES[n]}</a></h2></header><em>£${n}9.50</em></article>`
          : card(n),
      )}</div>`,
    ],
    [
      'events with a form each',
      `<ul>${each(8, (n) => `<li><a href="/${n}">${NAMES[n]}</a><i>Harbour Town</i><b>${n + 1} May</b><form>${'<input type="hidden">'.repeat(4)}</form></li>`)}</ul>`,
    ],
    ['teasers in a navigation', `${STORY}<nav>${each(8, teaser)}</nav>`],
    ['a page whose navigation was never closed', `<nav><a href="/">Home</a><main>${cards(8)}</main></nav>`],
    [
      'reviews under a misleading name',
      `${STORY}<div>${each(30, (n) => `<p>Note ${n}.</p>`)}</div><div class="tab-menu"><div class="reviews">${each(8, review)}</div></div>`,
    ],
  ])('in %s', (_, body) => {
    expect(namesIn(body)).toEqual([NAMES.slice(0, 8)]);
  });
});

it('reads the names and prices of both templates that take turns', () => {
  const wide = (n) =>
    `<article><img src="/${n}.jpg"><header><h2><a href="/p/${n}">${NAMES[n]}</a></h2></header><em>£2${n}.50</em></article>`;
  const [{ rows }] = readLists(pageOf(`<div>${each(8, (n) => (n % 2 ? wide(n) : card(n)))}</div>`));
  expect(rows.map(({ name, price }) => [name, price?.units])).toEqual(
    NAMES.slice(0, 8).map((name, n) => [name, 205 + 10 * n]),
  );
});

it('takes the facts under several captions for the rows', () => {
  const facts = (part) => each(3 + part, (n) => `<tr><td>Measure ${part}${n}</td><td>${n} cm</td></tr>`);
  const parts = each(
    4,
    (n) => `<div><div class="caption">Part ${n}</div><table><tbody>${facts(n)}</tbody></table></div>`,
  );
  expect(counts(`<div>${parts}</div>`)).toEqual([18]);
});

it('finds an index whose letters take turns with their names', () => {
  const letter = (n) =>
    `<h2>${'ABCDEF'[n]}</h2><ul>${each(5, (k) => `<li><a href="/by/${n}${k}">Maker ${n}${k}</a></li>`)}</ul>`;
  expect(counts(`<h1>Makers</h1><div>${each(6, letter)}</div>`)).toEqual([30]);
});

it('keeps a shelf of suggestions out of the results around it', () => {
  const full = (n) => card(n, `<i>Brass</i><b class="price">£2${n}.50</b>`);
  const result = (n) => `<div class="slot">${full(n)}</div>`;
  const body = `<div>${each(4, result)}<div class="slot">${each(3, full, 7)}</div>${each(3, result, 4)}</div>`;
  expect(namesIn(body)).toEqual([NAMES.slice(0, 7), NAMES.slice(7)]);
});

it('finds a short specification', () => {
  expect(
    counts(`${STORY}<table><tbody>${each(5, (n) => `<tr><th>Size ${n}</th><td>${n} cm</td></tr>`)}</tbody></table>`),
  ).toEqual([5]);
});

it('keeps a few whole records beside a very long list', () => {
  expect(counts(`<div>${cards(120)}</div><h2>Advice</h2><div>${each(6, teaser)}</div>`)).toEqual([120, 6]);
});

it.each([
  ['lines of code', `<pre><code>${each(20, (n) => `<div><i>"lamp_${n}"</i>: <b>"${WORDS}"</b>,</div>`)}</code></pre>`],
  [
    'dialogs',
    STORY + each(4, (n) => `<div class="modal"><h4>Notice ${n}</h4><p>${WORDS}</p><button>Close</button></div>`),
  ],
])('finds no list in %s', (_, body) => {
  expect(found(body)).toEqual([]);
});
