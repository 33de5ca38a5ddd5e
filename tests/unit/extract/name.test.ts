// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { BUY, jsonLd, offer, parse, read } from './pages';

const NAME = 'Arc Lamp in brushed brass';
const HEADING = `<h1>${NAME}</h1>`;

const meta = (tag, content) => `<meta property="og:${tag}" content="${content}">`;
const stating = (name, more = {}) => jsonLd({ '@type': 'Product', name, url: '/p/1', offers: offer(20), ...more });

function nameOf(body, { tab = `${NAME} | Lumen`, head = '', url = 'https://lumen.example/p/1' } = {}) {
  const page = parse(`<head><title>${tab}</title>${head}</head><body>
    <div class="product">${body}<p class="price">$20.00</p>${BUY}<p>In stock</p></div></body>`);
  return read(page, { url }).fields.name?.value;
}

test.each([
  ['a badge', `<span>New</span> ${NAME}`],
  ['a discount', `${NAME} <span>-20%</span>`],
  ['a button', `${NAME} <button>Save for later</button>`],
  ['words for screen readers', `<span class="sr-only">Product:</span> ${NAME}`],
  ['a copy for small screens', `<span class="wide">${NAME}</span><span class="narrow">${NAME}</span>`],
])('a heading is read without %s, even where the tab does not name the product', (_, inner) => {
  expect(nameOf(`<h1>${inner}</h1>`, { tab: 'Lumen' })).toBe(NAME);
});

test.each([
  ['<span>New</span> Haven Lamp', 'New Haven Lamp', 'New Haven Lamp'],
  ['Arc Lamp <span class="visually-hidden">Brass</span>', 'Arc Lamp Brass', 'Arc Lamp Brass'],
  ['<span class="badge">Seconds</span> Arc Lamp', 'Arc Lamp', 'Seconds Arc Lamp'],
  ['$50 - Gift card', '$50 - Gift card', '$50 - Gift card'],
  ['Lumen - Arc Lamp', 'Lumen - Arc Lamp', 'Lumen - Arc Lamp'],
])('the heading %s keeps all its words', (inner, tab, name) => {
  expect(nameOf(`<h1>${inner}</h1>`, { tab })).toBe(name);
});

test('a price before the name is no part of it, so a drop does not rename the product', () => {
  expect(nameOf(`<h1>$20 · ${NAME}</h1>`, { head: stating(`$20 · ${NAME}`) })).toBe(NAME);
});

test('a heading in capitals ends where the tab’s name does', () => {
  expect(nameOf('<h1>KIRMIZI LAMBA <small>Bugün kargoda</small></h1>', { tab: 'Kırmızı Lamba' })).toBe('KIRMIZI LAMBA');
});

test.each([
  `Lumen | ${NAME}`,
  `Lumen.example: ${NAME}`,
  `${NAME}: Lumen.example: Lighting`,
  `${NAME}|Lumen`,
  `${NAME} │ Lumen`,
  `Bright Ideas Ltd - ${NAME}`,
])('without a heading, the tab’s title “%s” gives the name', (tab) => {
  expect(nameOf('', { tab, head: meta('site_name', 'Bright Ideas Ltd') })).toBe(NAME);
});

test('a title for sharing loses the shop’s slogan', () => {
  const head = meta('type', 'product') + meta('title', `${NAME} | Lumen, lamps for less`);
  expect(nameOf('', { head })).toBe(NAME);
});

test('a colour that is part of the shop’s name stays', () => {
  const url = 'https://blackheron.example/p/1';
  expect(nameOf('<h1>Arc Lamp - Black</h1>', { tab: 'Arc Lamp - Black', url })).toBe('Arc Lamp - Black');
});

test.each([
  ['a logo that links to the shop’s address', '<h1><a href="https://lumen.example/">Lamps for less</a></h1>'],
  ['a logo that links to a language’s home page', '<h1><a href="/en-gb/">Lamps for less</a></h1>'],
  ['the shop’s name in the masthead', '<header><h1>Lumen</h1></header>'],
  ['a dialog’s heading', '<div class="modal"><h1>Join our list</h1></div>'],
  ['a link to the product’s range', '<a href="/arc">Arc Lamp</a>'],
])('%s is not the name', (_, body) => {
  expect(nameOf(body)).toBe(NAME);
  expect(nameOf(body, { head: meta('type', 'product') + meta('title', NAME) })).toBe(NAME);
});

test('a shop with one product may share its name', () => {
  expect(nameOf('<h1>Lumen</h1>', { tab: 'Lumen | Light your night' })).toBe('Lumen');
  expect(nameOf('<h1>Light your night</h1>', { tab: 'Lumen', head: stating('Lumen') })).toBe('Lumen');
});

test.each([
  ['the brand’s longer name', '<h1>Nord Licht</h1>', { brand: 'Nord Licht GmbH' }],
  ['the text that follows', `<h1>Nord Licht</h1><p>${NAME}</p>`, {}],
])('%s shows that a heading is only the brand', (_, body, more) => {
  expect(nameOf(body, { tab: 'Lumen', head: stating(`Nord Licht ${NAME}`, more) })).toBe(`Nord Licht ${NAME}`);
});

test('the heading and the tab outvote a name in the markup that shows nowhere', () => {
  expect(nameOf(HEADING, { head: stating('Bogenleuchte Messing') })).toBe(NAME);
});

test('a plain text and the tab outvote a label in the markup', () => {
  expect(nameOf(`<div>${NAME}</div>`, { head: stating(`More details about ${NAME}`) })).toBe(NAME);
});

test('the address tells the name from a slogan', () => {
  const url = 'https://lumen.example/arc-lamp-in-brushed-brass';
  expect(nameOf(`<h1>Light that bends to your evening</h1>${HEADING}`, { tab: 'Lumen', url })).toBe(NAME);
});

test('the title for sharing finds a name that is no heading', () => {
  expect(nameOf(`<h2>Features</h2><div>${NAME}</div>`, { tab: 'Lumen', head: meta('title', NAME) })).toBe(NAME);
});

test('a template’s key in the tab’s title is no name', () => {
  expect(nameOf(`<h1>{{ product.title }}</h1><div>${NAME}</div>`, { tab: 'product.meta.title' })).toBe(NAME);
});

test('a shop’s name is cut off where its address spells an umlaut out', () => {
  const heading = `${NAME} - Küchenwelt`;
  expect(nameOf(`<h1>${heading}</h1>`, { tab: heading, url: 'https://kuechenwelt.example/p/1' })).toBe(NAME);
});
