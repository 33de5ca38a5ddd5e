// @vitest-environment happy-dom
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openPage } from '@/lib/extract/dom/page';
import { elementAt } from '@/lib/extract/dom/path';
import { outlineOf } from '@/lib/llm/outline/outline';
import { renderOutline } from '@/lib/llm/outline/text';

const PRODUCT =
  '<h1>Arc Lamp</h1><p><del>$80.00</del> <span class="price">$64.00</span></p><button>Add to cart</button>';
const parse = (body) =>
  new DOMParser().parseFromString(`<title>Arc Lamp</title><body class="logged-in">${body}</body>`, 'text/html');
const outline = (document, scope = 'essentials') =>
  outlineOf(openPage(document, 'https://lamps.test/arc?token=abc'), scope);
const sent = (body, scope) => renderOutline(outline(parse(body), scope));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');

it('is numbered lines, each of which leads back to its element', () => {
  const document = parse(
    `<nav><a href="/">Home</a></nav><main>${PRODUCT}<p hidden>$1.00</p></main><footer>Terms</footer>`,
  );
  const lines = outline(document);
  expect(renderOutline(lines)).toBe('1 <h1>Arc Lamp\n2 <struck>$80.00\n3 $64.00\n4 <button>Add to cart');
  expect(elementAt(document, lines[2].path)).toBe(document.querySelector('.price'));
});

it('keeps a split price on one line', () => {
  const text = sent('<h1>Arc Lamp</h1><p class="price"><span>$</span><span>4200</span><sup>50</sup></p>');
  expect(text).toBe('1 <h1>Arc Lamp\n2 $ 4200 50');
});

const PERSONAL = [
  'Delivery to Mara Voss, 4 Quay Street, Hull HU1 2XY',
  'Toimitus: Mara Voss, 00170 Helsinki',
  'Dostawa do Mara Voss, 00-950 Warszawa',
  'Доставим для Мары Восс, Казань',
  '佐々木様 お届け先 札幌市 0600001',
  'Szia Mara Voss!',
  'Mara, your wallet holds <b>$31.50</b> for your next order',
  'We will charge $64.00 to your Mastercard •••• 7315',
  'Bestellt am 3. März, Nr. 302-7788990',
  'In stock at Hull, ready for Mara',
  'We will write to mara.voss@mail.test.',
];
const LEAK =
  /mara|voss|quay|hull|HU1|00170|helsinki|950|warsz|Мар|Восс|Казань|佐々木|札幌|0600001|31\.50|7315|7788990|token/i;

describe.each(['essentials', 'details', 'everything'])('the outline of %s', (scope) => {
  it('holds nothing of account areas and forms', () => {
    const text = sent(
      `<div class="top"><div id="accountMenu">Mara Voss</div><span>Hello, Mara</span><a href="/my-account/">M. Voss</a></div>
      <main>${PRODUCT}
        <div class="shipping-address">Voss Street 4</div>
        <form><input value="Mara"><textarea>For Mara</textarea><select><option>Voss card</option></select></form>
        <div contenteditable>Mara's note</div>
        <ul><li>Share https://lamps.test/arc?ref=mara&session=1</li><li>Or lamps.test/a?mara</li></ul>
      </main>`,
      scope,
    );
    expect(text).not.toMatch(LEAK);
    expect(text).not.toBe('');
  });

  it('holds nothing of unmarked personal lines, in any language and wherever they stand', () => {
    const offer = [
      '<h1>Arc Lamp</h1>',
      '<p class="price">$64.00</p>',
      '<p>In stock</p>',
      '<button>Add to cart</button>',
    ];
    const lines = [...offer, ...PERSONAL.map((line) => `<p>${line}</p>`)];
    fc.assert(
      fc.property(fc.shuffledSubarray(lines, { minLength: lines.length }), (shuffled) => {
        const text = sent(`<main>${shuffled.join('')}</main>`, scope);
        expect(text).not.toMatch(LEAK);
        if (scope === 'essentials') expect(text).toMatch(/^\d+ \$64\.00$/m);
      }),
      { seed: 14, numRuns: 40 },
    );
  });
});

it('keeps the labels of amounts in a language that the reader lacks', () => {
  const text = sent('<h1>Arc Lamp</h1><p>verð án vsk</p><p>€80.00</p><p>verð með vsk</p><p>€99.20</p>');
  expect(text).toBe('1 <h1>Arc Lamp\n2 verð án vsk\n3 €80.00\n4 verð með vsk\n5 €99.20');
});

it('gives the labels of facts, and what mentions the wanted one, but not their values', () => {
  const document = parse(`${PRODUCT}<table><tr><th>Werkstoff</th><td>Eiche</td></tr></table>
    <p>Designer: Ines Holm</p><p>We love lamps.</p><p>It has a warranty of 2 years.</p>`);
  const lines = outlineOf(openPage(document, 'https://lamps.test/arc'), 'details', 'Warranty');
  expect(lines.map(({ sent }) => sent)).toEqual(['Werkstoff', '…', 'Designer: …', 'It has a warranty of 2 years.']);
  expect(lines[1].text).toBe('Eiche');
});

it('keeps a product whose name sounds like a greeting', () => {
  const document = parse('<h1>Hello Kitty</h1><p>$5.00</p>');
  document.title = 'Hello Kitty | Lamps';
  expect(renderOutline(outline(document))).toContain('Hello Kitty');
});

it('leaves lists out, except where all records are wanted', () => {
  const body = `${PRODUCT}<ul>${times(40, (index) => `<li class="note">Remark number ${index}</li>`)}</ul>`;
  expect(sent(body)).not.toContain('number');
  expect(sent(body, 'everything').match(/Remark/g)).toHaveLength(40);
});

it('stays small on a long page, and keeps the name and a distant price', () => {
  const prose = (count) =>
    times(count, (index) => `<div>Paragraph ${index} says a good deal about lamps in general.</div>`);
  const text = sent(`${prose(400)}<h1>Arc Lamp</h1>${prose(300)}<b>$64.00</b>${prose(400)}`);
  expect(text.length).toBeLessThan(5000);
  expect(text).toMatch(/<h1>Arc Lamp.*\$64\.00/s);
});

it.each([
  ['Buy now as ANN LEE', 'Buy now as …'],
  ['Add to cart for Agnieszka KOS', 'Add to cart for …'],
  ['Add to cart with USB cable', 'Add to cart with USB cable'],
  ['Buy now INC VAT', 'Buy now INC VAT'],
])('tells a short name in capitals from an abbreviation: %s', (label, masked) => {
  expect(sent(`${PRODUCT}<button>${label}</button>`).split('<button>').at(-1)).toBe(masked);
});
