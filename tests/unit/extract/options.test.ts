// @vitest-environment happy-dom
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openPage } from '@/lib/extract/dom/page';
import { chooserApi } from '@/lib/extract/options/choose';
import { controlsOf } from '@/lib/extract/options/find-controls';
import { withoutRemarks } from '@/lib/extract/options/label';
import { readProduct } from '@/lib/extract/product';
import { productPage, URL } from './pages';

/** Each group as "Size: S *M ~L", where M is chosen and L is sold out. */
const written = (groups) =>
  groups.map(
    ({ name, values }) =>
      `${name}: ${values.map(({ label, isChosen, isSoldOut }) => `${isChosen ? '*' : ''}${isSoldOut ? '~' : ''}${label}`).join(' ')}`,
  );
const groupsIn = (box, more) => written(controlsOf(openPage(productPage(box, more), URL)));
const each = (labels, write) => labels.split(' ').map(write).join('');

describe('a group is read from', () => {
  it.each([
    [
      'a menu with a prompt',
      '<label for="s">Size *</label><select id="s"><option value="">Choose…</option><option>S</option><option disabled>M - Sold out</option><option>L (+$5.00)</option></select>',
      'Size: S ~M L',
    ],
    [
      'a menu that only its prompt names',
      '<select><option>Select a colour</option><option>Red</option><option>Blue</option></select>',
      'Colour: Red Blue',
    ],
    [
      'a menu whose prompt names it, under another group’s caption',
      '<p>Colour: Black</p><select><option>Choose your size</option><option>2</option><option>4</option></select>',
      'Size: 2 4',
    ],
    [
      'pressed buttons under a caption that we do not know',
      '<b>$64.00</b><h2>Wear</h2><ul><li><button aria-pressed="false">Fair <i>$50.00</i></button></li><li><button aria-pressed="true">Mint <i>$64.00</i></button></li></ul>',
      'Wear: Fair *Mint',
    ],
    [
      'a menu whose prompt ends in its verb',
      '<select><option>Bitte Größe wählen</option><option>40</option><option>42</option></select>',
      'Größe: 40 42',
    ],
    [
      'VTEX’s buttons, with their mark for sold out',
      '<p>Tamanho</p><div><div role="button" class="x-item x-item--selected">40</div><div role="button" class="x-item"><div class="x-diagonalCross"></div>41</div></div>',
      'Tamanho: *40 ~41',
    ],
    [
      'sizes without a caption',
      '<div><button>S</button><button class="active">M</button><button>L</button></div>',
      ': S *M L',
    ],
    [
      'a buy box that is sticky',
      '<aside class="grid md:sticky top-0"><p>Size</p><div><button>S</button><button class="active">M</button></div></aside>',
      'Size: S *M',
    ],
    [
      'a block with a preview or a recommended size',
      '<div class="has-preview size-not-recommended"><p>Size</p><div><button>S</button><button class="active">M</button></div></div>',
      'Size: S *M',
    ],
    [
      'buttons that many comments part from their caption',
      `<p>Colour: Red</p><div><p>Size</p>${'<!---->'.repeat(9)}<div><button>Twin</button><button class="active">King</button></div></div>`,
      'Size: Twin *King',
    ],
    [
      'sizes as checkboxes, right under the colour',
      `<p>Colour: White</p><ul>${each('XS S M', (size) => `<li><input type="checkbox" id="c${size}" ${size === 'S' ? 'checked' : ''}><label for="c${size}">${size}</label></li>`)}</ul>`,
      ': XS *S M',
    ],
    [
      'radios whose theme gives every value a hidden note',
      `<fieldset><legend>Größe</legend>${each('40 42 44', (size) => `<input type="radio" id="r${size}" name="g" ${size === '40' ? 'checked' : ''} class="${size === '44' ? 'disabled' : ''}"><label for="r${size}">${size}<span class="sr">Variante ausverkauft</span></label>`)}</fieldset>`,
      'Größe: *40 42 ~44',
    ],
    [
      'ARIA buttons that have only a spoken name',
      '<div role="radiogroup" aria-label="Colour"><button role="radio" aria-checked="true" aria-label="Colour: Navy"></button><button role="radio" aria-checked="false" aria-label="Colour: Sand, sold out"></button></div>',
      'Colour: *Navy ~Sand',
    ],
    [
      'wrapped buttons beside a size guide',
      '<div><span>Size</span><a href="/guide">Size guide</a></div><ul><li><button>S</button></li><li class="is-selected"><button disabled>M</button></li><li><button class="disabled:opacity-50">L</button></li></ul>',
      'Size: S *M L',
    ],
    [
      'swatches whose caption names the chosen one',
      `<p>Couleur : <b>Noir</b></p><div>${each('Blanc Noir', (name) => `<span class="swatch" title="${name}"></span>`)}</div>`,
      'Couleur: Blanc *Noir',
    ],
    [
      'patches of colour with no telling class',
      `<p>Colour</p><div>${each('Black Red', (name) => `<span class="${name === 'Red' ? 'c on' : 'c'}" title="${name}" style="background:${name}"></span>`)}</div>`,
      'Colour: Black *Red',
    ],
    [
      'buttons of which one is styled apart',
      `<p>Storage</p><div>${each('128GB 256GB 512GB', (size) => `<button class="${size === '256GB' ? 'css-9x' : 'css-4k'}"><b>${size}</b><i>$${size.slice(0, 3)}.00</i></button>`)}</div>`,
      'Storage: 128GB *256GB 512GB',
    ],
    [
      'links to sibling pages',
      '<h3>Finish</h3><div><a href="/lamp-brass" aria-current="page"><img alt="Brass"></a><a href="/lamp-steel" class="out-of-stock"><img alt="Steel"></a></div>',
      'Finish: *Brass ~Steel',
    ],
    [
      'swatches drawn over a hidden menu',
      '<label for="s">Size</label><select id="s" hidden><option>S</option><option>M</option></select><ul class="size-swatches"><li class="selected">S</li><li class="sold-out">M</li></ul>',
      'Size: *S ~M',
    ],
    [
      'the last colour left',
      '<form id="productForm"><p>Color</p><ul><li><button>White</button></li></ul></form>',
      'Color: White',
    ],
    [
      'a menu beside a block whose class ends in "size"',
      '<div class="price-size">$35.00</div><div><label>Width <select><option>60</option><option>80</option></select></label></div>',
      'Width: *60 80',
    ],
    [
      'swatches under a caption whose classes are a swatch’s',
      `<p>Size</p><div><span id="l" class="swatch-attribute-label">Colour</span><span class="swatch-attribute-selected-option">Red</span><div role="listbox" aria-labelledby="l">${each('Blue Red', (name) => `<div role="option" aria-checked="${name === 'Red'}">${name}</div>`)}</div></div>`,
      'Colour: Blue *Red',
    ],
    [
      'swatches after a caption and the chosen value, side by side',
      `<div><span class="swatch-label">Colour</span> <span class="swatch-selected">Red</span><div>${each('Blue Red', (name) => `<div role="option" aria-checked="${name === 'Red'}">${name}</div>`)}</div></div>`,
      'Colour: Blue *Red',
    ],
    [
      'a closed list that notes what is sold out',
      '<p>Size</p><ul role="listbox" hidden><li role="option"><b>S</b> <i>In stock</i></li><li role="option" aria-selected="true"><b>L</b> <i>Sold out</i></li></ul>',
      'Size: S *~L',
    ],
    [
      'a closed list whose note is switched off',
      '<p>Size</p><ul role="listbox" hidden><li role="option"><b>S</b></li><li role="option" aria-selected="true"><b>L</b> <i style="display:none">Sold out</i></li></ul>',
      'Size: S *L',
    ],
    [
      'a menu without a name in the cart’s form',
      '<form action="/add_cart/2"><select><option>選択してください</option><option>小 [+$5.00]</option><option>大</option></select></form>',
      ': 小 大',
    ],
    [
      'a menu that prompts for a variant, under its caption',
      '<p>Barva</p><select><option value="">Zvolte variantu</option><option>Šedá</option><option>Modrá</option></select>',
      'Barva: Šedá Modrá',
    ],
    [
      'a menu with a prompt between dashes, and a dividing line',
      '<label>Size <select><option value="*">- Required -</option><option value="**" disabled>--------</option><option>S</option><option>M</option></select></label>',
      'Size: S M',
    ],
    [
      'radios under a caption that repeats the chosen one',
      `<form><div><label>Colour</label><span class="selected-variant">: Red</span></div><div>${each('Blue Red', (name) => `<label><input type="radio" name="c" ${name === 'Red' ? 'checked' : ''}>${name}</label>`)}</div></form>`,
      'Colour: Blue *Red',
    ],
    [
      'buttons whose words a framework has split',
      `<p>Size</p><div>${each('7 8', (size) => `<button>UK <!-- -->${size}<!-- --> (<!-- -->3<!-- -->)</button>`)}</div>`,
      'Size: UK 7 UK 8',
    ],
    [
      'buttons that all begin with the same words',
      `<p>Size</p><div>${each('S M', (size) => `<button><span class="sr-only">Select size</span>${size}</button>`)}</div>`,
      'Size: S M',
    ],
    [
      'buttons of which one has a badge',
      '<p>Size</p><div><button>S</button><button><span class="badge">Staff pick</span>M</button></div>',
      'Size: S M',
    ],
  ])('%s', (_, box, group) => expect(groupsIn(box)).toEqual([group]));
});

it.each([
  ['a quantity', `<select name="n">${each('1 2 3 4 5', (count) => `<option>${count}</option>`)}</select>`],
  ['a country', '<label>Country <select><option>France</option><option>Spain</option></select></label>'],
  [
    'a way to deliver',
    '<fieldset><legend>Delivery</legend><label><input type="radio" name="d" checked>Home</label><label><input type="radio" name="d">Shop</label></fieldset>',
  ],
  ['a way to sort', '<label>Sort by <select><option>Newest</option><option>Oldest</option></select></label>'],
  [
    'a choice of extras',
    `<p>Options</p><ul>${each('Shade Bulb', (extra) => `<li><input type="checkbox" id="${extra}"><label for="${extra}">${extra}</label></li>`)}</ul>`,
  ],
  [
    'a declined trade-in',
    '<p>Trade-in</p><div><label><input type="radio" name="t">Yes</label><label><input type="radio" name="t" checked>No, thanks</label></div>',
  ],
  [
    'a sticky bar’s copy of a size',
    '<div class="sticky-atc"><p>Size</p><div><button>S</button><button class="active">M</button></div></div>',
  ],
  [
    'a vote',
    '<p>Was this helpful?</p><div><button aria-pressed="true">Yes</button><button aria-pressed="false">No</button></div>',
  ],
  [
    'a plan of protection',
    '<b>$64.00</b><h2>Protect it</h2><ul><li><button aria-pressed="true">Basic <i>$9.00</i></button></li><li><button aria-pressed="false">Full <i>$19.00</i></button></li></ul>',
  ],
  ['tabs', '<ul><li class="active"><a href="#a">Description</a></li><li><a href="#b">Reviews</a></li></ul>'],
  ['a list of facts', '<h3>Size</h3><ul><li>Height: 40 cm</li><li>Width: 25 cm at the base</li></ul>'],
  [
    'a suggestion’s sizes',
    '<h2>You may also like</h2><label>Size <select><option>S</option><option>M</option></select></label>',
  ],
  [
    'a lone material',
    '<fieldset><legend>Material</legend><label><input type="radio" name="m" checked>UPPER100%LL</label></fieldset>',
  ],
])('%s is no option', (_, box) => expect(groupsIn(box)).toEqual([]));

describe('a label', () => {
  it.each([
    ['L - $30.00', 'L'],
    ['Large (+ 5,00 €)', 'Large'],
    ['XL sold out', 'XL'],
    ['44 – nicht verfügbar', '44'],
    ['M (only 2 left)', 'M'],
    ['Blue: Pre-order', 'Blue'],
    ['M - ultimi pezzi', 'M'],
    ['42 (Lieferzeit 3 Wochen)', '42'],
    ['Neu', 'Neu'],
    ['New Navy', 'New Navy'],
    ['Left Hand', 'Left Hand'],
    ['XS (6)', 'XS (6)'],
    ['S / Navy - Sold out', 'S / Navy'],
    ['10.5', '10.5'],
    ['18+', '18+'],
  ])('"%s" is "%s"', (text, label) => expect(withoutRemarks(text)).toBe(label));

  it('is the same whatever its price and stock', () => {
    const labels = fc.constantFrom('S', '44', '8.5', 'Navy Blue', '128 GB', '2 x 500 ml', 'W32 / L34');
    const prices = fc
      .integer({ min: 1, max: 999 })
      .chain((units) => fc.constantFrom('', ` - $${units}.00`, ` (+€${units})`, `: £${units}`));
    const notes = fc.constantFrom('', ' - Sold out', ' (in stock)', ', épuisé', ' [Out of stock]');
    const isKept = (label, price, note) => withoutRemarks(label + price + note) === label;
    fc.assert(fc.property(labels, prices, notes, isKept), { seed: 1, numRuns: 300 });
  });
});

it('takes no surcharge in a menu for a second price', () => {
  const menu =
    '<label>Size <select><option>Small</option><option>Medium (+$10.00)</option><option selected>Large (+$20.00)</option></select></label>';
  const { reading } = readProduct(productPage(`<p class="price">$60.00</p>${menu}`), URL, {});
  expect([reading.sure, reading.secondPrices]).toEqual([true, []]);
});

describe('choosing', () => {
  const SIZE_L = [{ group: 'Size', label: 'L' }];

  describe('in a dropdown that draws its list when opened', () => {
    function show(items) {
      const box = `<p class="price">$40.00</p><div><span>Size</span><button role="combobox" aria-controls="list">S</button></div>`;
      document.body.innerHTML = productPage(box).body.innerHTML;
      const button = document.querySelector('[role=combobox]');
      button.addEventListener('click', () => {
        document.body.insertAdjacentHTML('beforeend', `<div id="list" role="listbox">${items}</div>`);
        const list = document.getElementById('list');
        list.addEventListener('click', ({ target }) => {
          button.textContent = target.textContent;
          list.remove();
        });
      });
    }
    const next = () => chooserApi(document).chooseNext(SIZE_L, null);
    function wanted() {
      const { reading } = readProduct(document, URL, { wanted: { variantId: null, options: SIZE_L } });
      return [...written(reading.options), reading.fields.availability?.value];
    }

    it('opens it and then chooses, and takes no unlisted value for sold out', () => {
      show(each('S L', (size) => `<div role="option">${size}</div>`));
      expect(wanted()).toEqual(['Size: *S', 'InStock']);
      expect([next(), next(), next(), wanted()]).toEqual(['Size', 'L', null, ['Size: *L', 'InStock']]);
    });

    it('opens the only one that asks for a choice, whatever the watch calls it', () => {
      show(each('S L', (size) => `<div role="option">${size}</div>`));
      const step = () => chooserApi(document).chooseNext([{ group: 'Your fit', label: 'L' }], null);
      expect(step()).toBeNull();
      document.querySelector('[role=combobox]').textContent = 'Choose a size';
      expect([step(), step(), step()]).toEqual(['Your fit', 'L', null]);
    });

    it('finds a value sold out', () => {
      show('<div role="option">S</div><div role="option" aria-disabled="true">L</div>');
      expect([next(), next(), wanted()]).toEqual(['Size', null, ['Size: S *~L', 'OutOfStock']]);
    });
  });

  it('clicks once on a value that only its odd looks make the chosen one', () => {
    const swatch = (size) => `<button type="button" class="${size === 'L' ? 'x7' : ''}">${size}</button>`;
    document.body.innerHTML = productPage(`<p>Size</p><div>${each('S M L', swatch)}</div>`).body.innerHTML;
    const { chooseNext } = chooserApi(document);
    expect([chooseNext(SIZE_L, null), chooseNext(SIZE_L, null)]).toEqual(['L', null]);
  });

  it('does not submit the form of a button', () => {
    const page = productPage(
      `<form action="/cart/add"><p>Size</p><div>${each('S L', (size) => `<button>${size}</button>`)}</div></form>`,
    );
    document.body.innerHTML = page.body.innerHTML;
    const events = [];
    for (const type of ['click', 'submit'])
      document.forms[0].addEventListener(type, ({ target }) => events.push(`${type} ${target.textContent}`));
    expect([chooserApi(document).chooseNext(SIZE_L, null), events]).toEqual(['L', ['click L']]);
  });

  it.each(['/cart/add?id=2', '?add-to-cart=2', 'https://elsewhere.example/l'])(
    'does not follow a link to %s',
    (href) => {
      document.body.innerHTML = productPage(
        `<p>Size</p><div><a href="?size=S" class="active">S</a><a href="${href}">L</a></div>`,
      ).body.innerHTML;
      expect(written(controlsOf(openPage(document, URL)))).toEqual(['Size: *S L']);
      expect(chooserApi(document).chooseNext(SIZE_L, null)).toBeNull();
    },
  );
});
