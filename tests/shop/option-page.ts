import { escapeHtml, shopPage } from './product-page';
import { type Shop, sendHtml } from './shop';

export const CONTROLS = ['select', 'radios', 'aria-buttons', 'swatches', 'links'] as const;
export const MARKUPS = ['none', 'one-offer', 'rewritten', 'aggregate', 'group', 'microdata'] as const;

export interface Size {
  price: number;
  inStock: boolean;
}

/** A product in three sizes. Assign to `sizes` to change what the shop serves from then on. */
export interface OptionProduct {
  control: (typeof CONTROLS)[number];
  markup: (typeof MARKUPS)[number];
  /** Whether choosing a size puts it in the address, from which the server then shows it. */
  changesAddress: boolean;
  sizes: Record<string, Size>;
}

const NAME = 'Linen Shirt';
const PATH = '/shirts/linen-shirt';
const STYLE = `<style>.values { display: flex; gap: 8px; padding: 0; list-style: none }
.values > * { padding: 6px 14px; border: 1px solid #999; background: #fff; color: #222 }
.selected, .active, [aria-pressed=true] { outline: 2px solid #222 } .sold-out, :disabled { opacity: .4 }</style>`;

function controlsOf({ control, sizes, changesAddress }: OptionProduct, chosen: string): string {
  const values = Object.entries(sizes).map(([label, { inStock }]) => {
    const on = (text: string): string => (label === chosen ? text : '');
    const out = (text: string): string => (inStock ? '' : text);
    return {
      select: `<option value="${label}" ${on('selected')} ${out('disabled')}>${label}${out(' - Sold out')}</option>`,
      radios: `<label><input type="radio" name="size" value="${label}" ${on('checked')} ${out('disabled')}> ${label}</label>`,
      // With no type, a click on it would submit the form if the page's script did not step in.
      'aria-buttons': `<button data-pick="${label}" aria-pressed="${label === chosen}" ${out('disabled')}>${label}</button>`,
      swatches: `<li data-pick="${label}" class="chip ${on('selected')} ${out('sold-out')}"><span>${label}</span></li>`,
      links: `<a data-pick="${label}" href="${changesAddress ? `?size=${label}` : '#'}" class="${on('active')} ${out('unavailable')}">${label}</a>`,
    }[control];
  });
  if (control === 'select')
    return `<label for="size">Size</label> <select id="size" name="size">${values.join('')}</select>`;
  if (control === 'radios') return `<fieldset><legend>Size</legend>${values.join('')}</fieldset>`;
  const tag = control === 'swatches' ? 'ul' : 'div';
  return `<p>Size</p><${tag} class="values">${values.join('')}</${tag}>`;
}

const availability = ({ inStock }: Size): string => `https://schema.org/${inStock ? 'InStock' : 'OutOfStock'}`;
const offer = (size: Size): object => ({
  '@type': 'Offer',
  price: size.price,
  priceCurrency: 'USD',
  availability: availability(size),
});

function jsonLdOf({ markup, sizes }: OptionProduct, chosen: string): string {
  const product = { '@context': 'https://schema.org', '@type': 'Product', name: NAME };
  const [first] = Object.values(sizes) as [Size];
  const prices = Object.values(sizes).map(({ price }) => price);
  const range = { lowPrice: Math.min(...prices), highPrice: Math.max(...prices), priceCurrency: 'USD' };
  const hasVariant = Object.entries(sizes).map(([size, terms]) => ({
    '@type': 'Product',
    sku: `LS-${size}`,
    size,
    offers: offer(terms),
  }));
  const data = {
    none: null,
    microdata: null,
    'one-offer': { ...product, offers: offer(first) },
    rewritten: { ...product, offers: offer(sizes[chosen] as Size) },
    aggregate: {
      ...product,
      offers: { '@type': 'AggregateOffer', ...range, availability: 'https://schema.org/InStock' },
    },
    group: { ...product, '@type': 'ProductGroup', hasVariant },
  }[markup];
  return data ? `<script type="application/ld+json">${JSON.stringify(data)}</script>` : '';
}

/** All that changes with the size. */
function buyBoxOf(product: OptionProduct, chosen: string): string {
  const size = product.sizes[chosen] as Size;
  const amount = size.price.toFixed(2);
  const price =
    product.markup === 'microdata'
      ? `<p itemprop="offers" itemscope itemtype="https://schema.org/Offer"><span class="price" itemprop="price" content="${amount}">$${amount}</span>
<meta itemprop="priceCurrency" content="USD"><link itemprop="availability" href="${availability(size)}"></p>`
      : `<p><span class="price">$${amount}</span></p>`;
  const buy = size.inStock ? '<button name="add">Add to cart</button>' : '<button disabled>Sold out</button>';
  return `${price}${jsonLdOf(product, chosen)}<form method="post" action="/cart/add">${controlsOf(product, chosen)}
<p><label>Quantity <select name="n"><option>1</option><option>2</option><option>3</option></select></label></p>${buy}</form>`;
}

function pageOf(product: OptionProduct, chosen: string): string {
  const boxes = Object.keys(product.sizes).map((label) => [label, buyBoxOf(product, label)]);
  // Encoded, so that no reader can find the other sizes' prices in the script's text.
  const script = `const boxes = JSON.parse(atob('${btoa(JSON.stringify(Object.fromEntries(boxes)))}'));
const show = (label) => { box.innerHTML = boxes[label]; ${product.changesAddress ? "history.replaceState(null, '', '?size=' + label);" : ''} };
box.onchange = ({ target }) => target.name === 'size' && show(target.value);
box.onclick = (event) => {
  const value = event.target.closest('[data-pick]');
  if (!value || value.search) return;
  event.preventDefault();
  if (!value.matches('.sold-out, .unavailable')) show(value.dataset.pick);
};`;
  const scope = product.markup === 'microdata' ? ' itemscope itemtype="https://schema.org/Product"' : '';
  const main = `<div class="product"${scope}><img src="/images/linen-shirt.svg" width="360" height="360" alt="">
<div><h1 itemprop="name">${escapeHtml(NAME)}</h1><div id="box">${buyBoxOf(product, chosen)}</div></div></div><script>${script}</script>`;
  return shopPage(NAME, main, STYLE);
}

export function sellInSizes(shop: Shop, kind: Omit<OptionProduct, 'sizes'>): OptionProduct & { url: string } {
  const sizes = { S: { price: 20, inStock: true }, M: { price: 25, inStock: true }, L: { price: 30, inStock: true } };
  const product = { ...kind, sizes, url: shop.origin + PATH };
  shop.route(PATH, (request, response) => {
    const asked = new URL(request.url ?? '', shop.origin).searchParams.get('size') ?? '';
    sendHtml(response, pageOf(product, kind.changesAddress && asked in sizes ? asked : 'S'));
  });
  return product;
}
