import { compareNames } from '@/lib/core/names';
import { wordsNear } from '../dom/boxes';
import { NAMED } from '../dom/names';
import { isShop, linksHome } from '../dom/shop-name';
import type { Title } from '../dom/title';
import { scorer } from './scorer';

const NEAR = 15;

const within = (words: number, levels: number) => (title: Title) => (wordsNear(title.box, levels) & words) !== 0;

function isAbovePrice({ page, position }: Title): boolean {
  const next = page.amounts.find((amount) => amount.position >= position && amount.value.units > 0);
  return next !== undefined && next.position - position < NEAR && !page.cardOf(next.element);
}

function isLink({ box }: Title): boolean {
  return box.tag === 'a' || box.parent?.tag === 'a' || box.element.firstElementChild?.localName === 'a';
}

function typeSize({ page, box }: Title): number {
  const size = page.isStyled ? Number.parseFloat(page.styleOf(box.element)?.fontSize ?? '') : 0;
  return size ? Math.max(-1, Math.min(1, Math.log2(size / 20))) : 0;
}

/** Evidence that an element is the product's name. */
export const titleTerms = scorer<Title>('title', {
  h1: [3, ({ box }) => box.tag === 'h1'],
  h2: [0.4, ({ box }) => box.tag === 'h2'],
  knownPlace: [5, ({ page, box }) => page.marketplace !== undefined && box.element.matches(page.marketplace.title)],
  inTabTitle: [2, ({ toTabTitle }) => toTabTitle.inOther],
  coversTabTitle: [2, ({ toTabTitle }) => toTabTitle.coversOther],
  opensTabTitle: [0.7, ({ tabTitle, text }) => tabTitle.toLowerCase().startsWith(text.slice(0, 12).toLowerCase())],
  inAddress: [1, ({ page, words }) => compareNames(words, page.url.pathname).sameness],
  matchesMarkup: [3, ({ toMarkup }) => toMarkup.inOther * toMarkup.coversOther],
  isMarkupName: [0.5, ({ toMarkup }) => toMarkup.sameness === 1],
  isShopName: [-3, ({ page, text }) => isShop(text, page)],
  length: [0.5, ({ text }) => Math.log(Math.min(text.length, 40) / 20)],
  typeSize: [1, typeSize],
  namedTitle: [0.8, within(NAMED.title, 2)],
  namedProduct: [0.8, within(NAMED.product, 2)],
  namedLogo: [-2, within(NAMED.logo, 2)],
  inChrome: [-2, within(NAMED.chrome, 5)],
  inOverlay: [-1.5, ({ box }) => (box.inherited & NAMED.overlay) !== 0],
  inGallery: [-1.5, ({ box }) => /gallery|lightbox/i.test(`${box.className} ${box.parent?.className}`)],
  inProse: [-1, within(NAMED.prose, 4)],
  inRelated: [-1.5, within(NAMED.related, 6)],
  isLink: [-1.5, isLink],
  linksHome: [-3, ({ page, box }) => linksHome(box.element, page)],
  hidden: [-1.5, ({ page, box }) => page.isHidden(box.element)],
  abovePrice: [0.5, isAbovePrice],
  laterThanOthers: [-0.3, ({ order }) => Math.log1p(order)],
});
