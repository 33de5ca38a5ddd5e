import { toDecimal } from '@/lib/core/money/money';
import { pathOf } from '@/lib/extract/dom/path';
import { readProduct } from '@/lib/extract/product';
import { choose } from '@/lib/learning/choose';
import { learn } from '@/lib/learning/learn';
import { consultUnasked, wantsModel } from '@/lib/llm/consult';
import { outlineApi } from '@/lib/llm/outline/api';
import { knowledgeFor } from '@/lib/storage/knowledge';
import { templatesFor } from '@/lib/storage/templates';
import { productPage } from '@/tests/shop/product-page';

const LAMP = {
  name: 'Arc Lamp',
  price: '64',
  currency: 'USD',
  locale: 'en-US',
  inStock: true,
  markup: 'none',
  image: '/a.svg',
};
export const lamp = (details) => productPage({ ...LAMP, ...details });

let pages = 0;

/** A page of the shop, each at an address of its own unless one is given. */
export function pageOf(html, { isPrivate = false, url = `https://lamps.test/products/lamp-${++pages}` } = {}) {
  const document = new DOMParser().parseFromString(html, 'text/html');
  return {
    url,
    isPrivate,
    document,
    read: async (knowledge) => readProduct(document, url, { ...knowledge, ownFields: ['Material'] }),
    outline: async (...question) => outlineApi(document, url).outline(...question),
  };
}

/** What a click or a check does with a page. */
export async function read(html, { via = 'click', ...where } = {}) {
  const page = pageOf(html, where);
  const first = await page.read(await knowledgeFor(page.url));
  if (!page.isPrivate) await learn(page.url, first.lesson);
  const { result, problem } = (await wantsModel(first, via, page.isPrivate)) ? await consultUnasked(page, via) : {};
  const { reading } = result ?? first;
  return { ...reading, price: reading.price && toDecimal(reading.price.value), source: reading.price?.source, problem };
}

export function pick(html, selector, { field = 'price', isForOfferOnly, ...where } = {}) {
  const page = pageOf(html, where);
  return choose(page, { field, isForOfferOnly, path: pathOf(page.document.querySelector(selector)) });
}

export const learned = async () =>
  (await templatesFor('lamps.test')).map(({ teacher, trusted }) => `${teacher} ${trusted ? 'trusted' : 'candidate'}`);
