import { toDecimal } from '@/lib/core/money/money';
import { openPage } from '@/lib/extract/dom/page';

export const ADDRESS = 'https://shop.test/products/arc-lamp';

export const script = (data, type = 'application/ld+json') =>
  `<script type="${type}">${typeof data === 'string' ? data : JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;

export const offer = (price, more = {}) => ({ '@type': 'Offer', price, priceCurrency: 'EUR', ...more });

export const lamp = (more = {}) => ({ '@type': 'Product', name: 'Arc Lamp', offers: offer('64.00'), ...more });

export const metas = (tags) =>
  Object.entries(tags)
    .map(([property, content]) => `<meta property="${property}" content="${content}">`)
    .join('');

export const parse = (html) => new DOMParser().parseFromString(html, 'text/html');

/** A fetched page about the Arc Lamp. */
export function pageWith(body, { url = ADDRESS, heading = 'Arc Lamp', head = '' } = {}) {
  const html = `<head><title>${heading} | Lamps</title>${head}</head><body>${heading && `<h1>${heading}</h1>`}${body}</body>`;
  const page = openPage(parse(html), url);
  return Object.defineProperty(page, 'hasLayout', { value: false, configurable: true });
}

export const shown = (amount) => `${toDecimal(amount)} ${amount.currency}`;

/** The chosen offer's price from each source, such as "64 EUR json-ld". */
export const pricesOf = ({ prices }) =>
  prices.map(({ value, isRange, source }) => `${isRange ? 'from ' : ''}${shown(value)} ${source}`);

export const valuesOf = ({ fields }) =>
  Object.fromEntries(Object.entries(fields).map(([name, { value }]) => [name, value.units ? shown(value) : value]));
