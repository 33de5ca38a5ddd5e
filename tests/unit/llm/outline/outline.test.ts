// @vitest-environment happy-dom
import { expect, it } from 'vitest';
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

it('keeps a split price, and a sentence with emphasis, on one line each', () => {
  const text = sent(
    '<h1>Arc Lamp</h1><p class="price"><span>$</span><span>42</span><sup>50</sup></p><p>Made of <b>oak</b>.</p>',
  );
  expect(text).toBe('1 <h1>Arc Lamp\n2 $ 42 50\n3 Made of oak.');
});

it.each(['essentials', 'details', 'everything'])('holds nothing about the shopper (%s)', (scope) => {
  const text = sent(
    `<div class="top"><div id="accountMenu">Mara Voss</div><span>Hello, Mara</span><a href="/my-account/">M. Voss</a></div>
    <main>${PRODUCT}
      <div><span>Deliver to <b>Voss Street 4</b></span></div>
      <div class="shipping-address">Voss Street 4</div>
      <p>Sent to <span class="user-name">Mara</span> soon</p>
      <form><input value="Mara"><textarea>For Mara</textarea><select><option>Voss card</option></select></form>
      <div contenteditable>Mara's note</div>
      <p>We will write to mara.voss@mail.test.</p>
      <p>Share https://lamps.test/arc?ref=mara&session=1 or lamps.test/a?mara</p>
    </main>`,
    scope,
  );
  expect(text).not.toMatch(/mara|voss|token/i);
  expect(text).toContain('Share https://lamps.test/arc or lamps.test/a');
  expect(text).toContain('$64.00');
});

it('keeps a product whose name sounds like a greeting', () => {
  const document = parse('<h1>Hello Kitty</h1><p>$5.00</p>');
  document.title = 'Hello Kitty | Lamps';
  expect(renderOutline(outline(document))).toContain('Hello Kitty');
});

it('prunes runs of similar subtrees, except where all records are wanted', () => {
  const body = `${PRODUCT}<ul>${times(40, (index) => `<li class="note">Remark number ${index}</li>`)}</ul>`;
  expect(sent(body).match(/Remark/g)).toHaveLength(3);
  expect(sent(body, 'everything').match(/Remark/g)).toHaveLength(40);
});

it('stays small on a long page, and keeps the name and a distant price', () => {
  const prose = (count) =>
    times(count, (index) => `<div>Paragraph ${index} says a good deal about lamps in general.</div>`);
  const text = sent(`${prose(400)}<h1>Arc Lamp</h1>${prose(300)}<b>$64.00</b>${prose(400)}`);
  expect(text.length).toBeLessThan(5000);
  expect(text).toMatch(/<h1>Arc Lamp.*\$64\.00/s);
});
