// Tells the shop's name from the product's.
import { plainName } from '@/lib/core/names';
import type { Page } from './page';
import { tidy } from './text';

export const SEPARATOR = /\s[|–—:·•»-]\s|\s?[｜│]\s?/;
// A colon or a bare bar may also stand within a name, so only the shop's name is cut off at one.
// Splitting keeps each joint as a piece.
const JOINT = /(\s[–—·•»-]\s|\s?[|｜│]\s?|\s?:\s)/;
const SHORTEST_SHOP_NAME = 3;
const IN_HOST_NAMES: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', æ: 'ae', ø: 'oe', å: 'aa' };
const ORIGIN = /^(?:https?:)?\/\/[^/]+\/?/;
const HOME = /^\/(?:[a-z]{2}(?:[-_][a-z]{2})?\/?)?(?:index\.\w+)?$/i;

export function openGraphTag({ document }: Page, name: string): string {
  return document.head?.querySelector(`meta[property="og:${name}"]`)?.getAttribute('content') ?? '';
}

/** "lumen" for www.lumen.example. */
function hostWord({ url }: Page): string {
  const labels = url.hostname.replaceAll('-', '').split('.').slice(0, -1);
  return labels.reduce((longest, label) => (label.length >= longest.length ? label : longest), '');
}

/** At blackpine.example, "Black Pine" is the shop and "Pine" is not. */
export function isShop(text: string, page: Page): boolean {
  const name = plainName(text);
  if (name.length < SHORTEST_SHOP_NAME) return false;
  const spelledOut = plainName(text.toLowerCase().replace(/[äöüæøå]/g, (letter) => IN_HOST_NAMES[letter] ?? letter));
  const host = plainName(page.url.hostname);
  const isInHost = (host.includes(name) || host.includes(spelledOut)) && name.length * 2 > hostWord(page).length;
  return isInHost || name === plainName(openGraphTag(page, 'site_name'));
}

/** At lumen.example, "Arc Lamp | Lumen | Lighting" is "Arc Lamp". */
export function withoutShop(name: string, page: Page): string {
  const pieces = name.split(JOINT);
  const end = pieces.findIndex((piece, index) => index > 0 && isShop(piece, page));
  return end < 0 ? name : pieces.slice(0, end - 1).join('');
}

/**
 * What a title for the tab or for sharing says of the product, if anything. It may also open with the shop's name, or
 * end in its slogan: "Lumen: Arc Lamp", "Arc Lamp | Lumen, lamps for less".
 */
export function productPart(written: string, page: Page): string {
  const title = tidy(written);
  const pieces = title.split(JOINT);
  if (isShop(pieces[0] as string, page)) return withoutShop(pieces.slice(2).join(''), page);
  const [rest, shop] = [withoutShop(title, page), hostWord(page)];
  const mayEndInSlogan = rest === title && pieces.length > 1 && shop.length > SHORTEST_SHOP_NAME;
  return mayEndInSlogan && plainName(pieces.at(-1) as string).includes(shop) ? pieces.slice(0, -2).join('') : rest;
}

/** As a shop's logo does. A link to the page itself is a product's, also on the home page of a shop with only one. */
export function linksHome(element: Element, { url }: Page): boolean {
  const path = (element.closest('a') ?? element.querySelector('a'))?.getAttribute('href')?.replace(ORIGIN, '/') ?? '';
  return HOME.test(path) && path !== url.pathname;
}
