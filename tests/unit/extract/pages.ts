import { toDecimal } from '@/lib/core/money/money';
import { readProduct } from '@/lib/extract/product';

export const URL = 'https://shop.example/products/arc-lamp';
export const BUY = '<button>Add to cart</button>';

export const parse = (html) => new DOMParser().parseFromString(html, 'text/html');

export const jsonLd = (data) =>
  `<script type="application/ld+json">${typeof data === 'string' ? data : JSON.stringify(data)}</script>`;

export const productData = (offers, more = {}) => jsonLd({ '@type': 'Product', name: 'Arc Lamp', offers, ...more });

export const offer = (price, more = {}) => ({ '@type': 'Offer', price, priceCurrency: 'USD', ...more });

export const cards = (...prices) =>
  `<ul>${prices
    .map(
      (price, index) =>
        `<li class="item"><a href="/products/other-${index}"><img src="/${index}.jpg">Other thing ${index}</a><span class="price">${price}</span></li>`,
    )
    .join('')}</ul>`;

/** A product page with `box` under its title. */
export function productPage(box, { head = '', above = '', below = '', lang = 'en', buy = BUY } = {}) {
  return parse(`<html lang="${lang}"><head><title>Arc Lamp | Lumen</title>${head}</head><body>
    <header>${above}<nav><a href="/">Home</a><a href="/lamps">Lamps</a></nav></header>
    <main><div class="product"><h1>Arc Lamp</h1>${box}${buy}</div><section>${below}</section></main>
    <footer>Terms</footer></body></html>`);
}

const written = (amount) => (amount ? `${toDecimal(amount)} ${amount.currency ?? '?'}` : undefined);

/** A reading with its amounts as text, such as "19.9 USD". */
export function read(document, { url = URL, hints = {} } = {}) {
  const reading = readProduct(document, url, hints).reading;
  const { price, fields, conflict, rivals } = reading;
  return {
    ...reading,
    price: written(price?.value) ?? null,
    source: price?.source ?? null,
    isRange: price?.isRange,
    element: price?.element,
    listPrice: written(fields.listPrice?.value),
    conflict: written(conflict?.value) ?? null,
    rivals: rivals.map(({ value }) => written(value)),
    stock: fields.availability?.value,
  };
}
