// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { findLists } from '@/lib/extract/lists/find';
import { card, cards, each, NAMES, namesOf, pageOf, textOf } from './pages';

const WORDS = 'It lights the whole table, and its shade stays cool through a long evening.';
// Beside it, no list is most of its page.
const STORY = `<article>${each(40, (n) => `<p>Paragraph ${n} of a long story about lamps, their makers and their towns.</p>`)}</article>`;
const NINE = NAMES.slice(0, 9);

const found = (body: string) => findLists(pageOf(body + STORY)).map(({ records }) => records);
const namesIn = (body: string) => found(body).map((records) => records.map(namesOf));

const title = (n) => `<a href="/p/${n}">${NAMES[n]}</a>`;
const headline = (n) => `<a href="/p/${n}">${NAMES[n]} is lit again in the harbour</a>`;
const teaser = (n) => `<div class="teaser">${headline(n)}<time>${n + 1} May</time><span>News</span></div>`;
const inThrees = (group, record) => `<div>${each(3, (k) => group(each(3, record, 3 * k), k))}</div>`;

describe('a record that holds a repetition stays whole', () => {
  const team = (n) => `<div class="team"><img src="/${n}.png"><a href="/t/${n}">Club ${n}</a><b>${n % 4}</b></div>`;
  const seller = (n) => `<div><a href="/to/${n}">Seller ${n}</a><i>Used</i><b>£${n}.50</b></div>`;
  const author = (n) => `<a href="/by/${n}"><img src="/${n}.png"><span>Writer ${n}</span></a>`;
  const time = (n) => `<li><a href="/at/${n}"><time>${n}:30</time><i>Hall</i><b>2D</b></a></li>`;
  const fact = (n) => `<div><dt>Measure ${n}</dt><dd>${n} cm</dd></div>`;
  const point = (n) => `<li><b>Point ${n}</b><span>${WORDS}</span></li>`;

  it.each([
    ['a match and its two teams', (n) => `<span>${NAMES[n]}</span>${each(2, team, 2 * n)}`],
    ['a book and its sellers', (n) => `<h3>${title(n)}</h3><i>1972</i><div>${each(3 + (n % 2), seller, 9 * n)}</div>`],
    ['a paper and its authors', (n) => `<b>${headline(n)}</b><div>${each(4 + n, author, 20 * n)}</div>`],
    ['a film and its times', (n) => `<img src="/${n}.jpg"><h3>${NAMES[n]}</h3><ul>${each(3 + n, time, n)}</ul>`],
    ['a profile and its facts', (n) => `<h3>${NAMES[n]}</h3><dl>${each(5, fact, 5 * n)}</dl>`],
    ['a plan and its points', (n) => `<h3>${NAMES[n]}</h3><ul>${each(4 + (n % 2), point)}</ul><b>£${n}9.50</b>`],
    [
      'a card of two like lines',
      (n) => `<div><a href="/by/${n}">Kiln</a><span>New</span></div><div>${title(n)}<span>£${n}9.50</span></div>`,
    ],
  ])('as %s', (_, inside) => {
    expect(namesIn(`<div>${each(9, (n) => `<div class="entry">${inside(n)}</div>`)}</div>`)).toEqual([NINE]);
  });
});

describe('a group is not a record', () => {
  const row = (inside) => `<div class="row">${inside}</div>`;
  const section = (inside, k) =>
    `<section><div><h2>Part ${k}</h2><a href="/all/${k}">See all</a></div><div>${inside}</div></section>`;
  const department = (inside, k) =>
    `<section><h2><a href="/d/${k}">Room ${k}</a></h2><p>Three lamps</p><div>${inside}</div></section>`;

  it.each([
    ['rows of questions', row, (n) => `<details><summary>Is the ${NAMES[n]} hot?</summary><p>${WORDS}</p></details>`],
    ['rows of dated links', row, (n) => `<div><time>${n + 1} May</time>${title(n)}</div>`],
    ['sections of headlines with a link to more', section, (n) => `<div>${headline(n)}</div>`],
    [
      'sections whose records open with one link',
      section,
      (n) => `<div><a href="/login">Save</a><h4>${title(n)}</h4><p>${WORDS}</p></div>`,
    ],
    [
      'departments with a linked heading',
      department,
      (n) => `<div>${title(n)}<i>Brass</i><span>£${n}9.50</span></div>`,
    ],
  ])('in %s', (_, group, record) => {
    expect(namesIn(inThrees(group, record))).toEqual([NINE]);
  });
});

describe('records are cut where they begin', () => {
  const facts = each(8, (k) => `<span class="fact">Fact number ${k} of this fine lamp</span>`);

  it.each([
    ['with a wrapper around some', (n) => (n % 4 ? card(n) : `<section class="paid">${card(n)}</section>`)],
    ['with another tag for some', (n) => (n % 4 ? card(n) : card(n).replace(/(<\/?)div/g, '$1article'))],
    ['with adverts between', (n) => `<li>${headline(n)}</li>${n % 3 ? '' : '<li class="slot"><b>Advert</b></li>'}`],
    ['as cells of one grid', (n) => `<div>${title(n)}</div><div>Brass</div><div>${n + 1} kg</div>`],
    ['as links in several fields', (n) => `<div>${title(n)}<i><a href="/by/${n}">Maker ${n}</a></i></div>`],
    ['with a box to tick', (n) => `<div><label><input type="checkbox">Compare</label>${headline(n)}<i>Brass</i></div>`],
    ['as quotations', (n) => `<blockquote><p>${WORDS} ${WORDS}</p><cite>${NAMES[n]}</cite></blockquote>`],
  ])('%s', (_, record) => {
    expect(namesIn(`<div>${each(9, record)}</div>`)).toEqual([NINE]);
  });

  it('and leave out the marks between them', () => {
    const [records] = found(`<div>${each(9, (n) => `${card(n)}<span>•</span>`)}</div>`);
    expect(records.map((parts) => parts.length)).toEqual(Array(9).fill(1));
  });

  it('and keep a second part, however much the first holds', () => {
    const record = (n) => `<div class="top">${title(n)}${facts}</div><p class="note">Note ${n}</p>`;
    expect(found(`<div>${each(9, record)}</div>`)[0].map((parts) => parts.length)).toEqual(Array(9).fill(2));
  });

  it('and take a badge that only some have before them', () => {
    const record = (n) => `${n % 2 ? '' : `<div>Badge ${n}</div>`}<h3>${title(n)}</h3><p>${WORDS}</p>`;
    const badges = found(`<div>${each(10, record)}</div>`)[0].map((parts) => /Badge (\d)/.exec(textOf(parts))?.[1]);
    expect(badges).toEqual(NAMES.map((_, n) => (n % 2 ? undefined : String(n))));
  });
});

describe('teasers are offered', () => {
  it.each([
    ['in a sidebar', `<div class="sidebar">${each(9, teaser)}</div>`],
    ["in a section's own footer", `<section><h2>Lamps</h2><footer>${each(9, teaser)}</footer></section>`],
  ])('%s', (_, body) => {
    expect(namesIn(body)).toEqual([NINE]);
  });

  it.each([
    ['as a pair', `<div>${each(2, (n) => teaser(n).replace('News', WORDS))}</div>`, [2]],
    ['beside a very long list', `<div>${cards(120)}</div><h2>News</h2><div>${each(4, teaser)}</div>`, [120, 4]],
  ])('%s', (_, body, counts) => {
    expect(found(body).map((records) => records.length)).toEqual(counts);
  });
});

it.each([
  ['bullet points', `<ul>${each(6, (n) => `<li><b>Point ${n}:</b> ${WORDS}</li>`)}</ul>`],
  ['paragraphs in plain boxes', `<div>${each(6, (n) => `<div>${WORDS} <b>Note ${n}.</b> ${WORDS}</div>`)}</div>`],
  ['paragraphs with links', `<div>${each(6, (n) => `<p>${WORDS} ${title(n)} ${WORDS}</p>`)}</div>`],
  ["an article's several lists", `<div>${each(4, (n) => `<ul>${each(2 + n, () => `<li>${WORDS}</li>`)}</ul>`)}</div>`],
  [
    'a ticker',
    `<div>${each(12, () => '<div class="tick"><b>Summer sale</b><a href="/sale">Shop now</a></div>')}</div>`,
  ],
  ['a trail with marks', `<ol>${each(8, (n) => `<li>${title(n)}<span>›</span></li>`)}</ol>`],
])('finds no list in %s', (_, body) => {
  expect(found(body)).toEqual([]);
});

describe('headlines are a list', () => {
  const EIGHT = NAMES.slice(0, 8);
  const ranked = (n) => `<li><b>${(n % 4) + 1}</b>${headline(n)}</li>`;

  it.each([
    ['as bare headings', `<div>${each(8, (n) => `<h3>${headline(n)}</h3>`)}</div>`],
    ['in a sidebar', `<div class="sidebar"><ul>${each(8, (n) => `<li>${headline(n)}</li>`)}</ul></div>`],
    ['in two rankings', `<div>${each(2, (k) => `<div class="tab"><ol>${each(4, ranked, 4 * k)}</ol></div>`)}</div>`],
    [
      'in boxes that each have a logo',
      `<div>${each(2, (k) => `<div class="box"><img src="/${k}.png"><ul>${each(4, (n) => `<li>${headline(n)}</li>`, 4 * k)}</ul></div>`)}</div>`,
    ],
  ])('%s', (_, html) => {
    expect(namesIn(html).flat().toSorted()).toEqual(EIGHT);
  });

  it('but a table of contents is none', () => {
    expect(found(`<div>${each(8, (n) => `<h3>${headline(n).replace('/p/', '#part-')}</h3>`)}</div>`)).toEqual([]);
  });

  it('and a card stays the main list’s record, however many long links it has', () => {
    const TAGS = ['p', 'div', 'small'];
    const links = (n) =>
      ['4.5 out of 5 stars, rating details', 'More buying choices, new and used', 'See all other colours and sizes']
        .map((words, k) => `<${TAGS[k]}><a href="/p/${n}/${k}">${words}</a></${TAGS[k]}>`)
        .join('');
    const result = (n) =>
      `<div class="result"><img src="/${n}.jpg"><h2>${headline(n)}</h2>${links(n)}<b>£${n}9.50</b></div>`;
    expect(namesIn(`<div>${each(9, result)}</div><section>${cards(14, 20)}</section>`)[0]).toEqual(NINE);
  });
});

it('counts a Korean headline by what it says, not by its few characters', () => {
  const story = (n) => `<li><a href="/news/${n}">중소기업계, ${n}년 만에 돌봄 서비스를 전국으로 확대한다</a></li>`;
  expect(found(`<ul>${each(7, story)}</ul>`).map(({ length }) => length)).toEqual([7]);
});

it('offers a short list of linked records beside a long main list', () => {
  const post = (n) =>
    `<li><a href="/blog/${n}">Caring for a lamp, part ${n}</a><time>${n + 1} September 2025</time></li>`;
  expect(found(`<div>${cards(200)}</div><ul>${each(5, post)}</ul>`).map(({ length }) => length)).toEqual([200, 5]);
});

it('takes no job for a box of headlines, though it links its firm, its place and its sector', () => {
  const link = (words) => `<a href="/${words.replaceAll(' ', '-')}">${words}</a>`;
  const job = (n) =>
    `<div class="job"><h2>${link(`Senior Lighting Engineer, grade ${n}`)}</h2><p>${link(`Northern Lights Technology ${n}`)}</p><span>${link('Newcastle upon Tyne, England')}</span><div>${link('Information Technology Services')}</div><time>${n + 1} days ago</time></div>`;
  const post = (n) =>
    `<div class="post"><img src="/${n}.jpg"><h3>${link(`How to write a cover letter, part ${n}`)}</h3><p>A few words on what to say first, and on what to leave out.</p></div>`;
  expect(found(`<div>${each(10, job)}</div><section>${each(6, post)}</section>`)[0]).toHaveLength(10);
});
