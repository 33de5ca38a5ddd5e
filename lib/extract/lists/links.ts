import { isActionUrl } from '@/lib/core/offer';
import type { Page } from '../dom/page';
import { webUrl } from '../dom/text';
import { imageAddress, NOT_A_PHOTO } from '../fields/image';

/** Where a record leads: its name's link, or else the one that it repeats most. Never an action such as "add to cart". */
export function linkOf(page: Page, record: Element[], name: Element | undefined): string | null {
  const addressOf = (link: Element | null | undefined): string | null => {
    const href = link?.getAttribute('href');
    const url = href && !href.startsWith('#') ? webUrl(href, baseOf(page)) : null;
    return url && !isActionUrl(url) ? url : null;
  };
  const named = addressOf((name ?? record[0])?.closest('a'));
  if (named) return named;

  const votes = new Map<string, number>();
  for (const link of record.flatMap((part) => [...part.querySelectorAll('a[href]')])) {
    const url = addressOf(link);
    if (url) votes.set(url, (votes.get(url) ?? 0) + (link.querySelector('img') ? 2 : 1));
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null;
}

function baseOf({ document, url }: Page): string | URL {
  return webUrl(document.head?.querySelector('base')?.getAttribute('href'), url) ?? url;
}

const SMALLEST_PHOTO = 40;
const SURELY_A_PHOTO = 100;
// Cards below the fold show a stand-in until they are scrolled to, and keep the real address in one of these.
const LAZY_SOURCES = ['data-src', 'data-lazy-src', 'data-original', 'data-srcset', 'srcset'];

/** A record's picture: the first that is not an icon or a badge, or else the first that is as large as a photo. */
export function imageOf(page: Page, record: Element[]): string | null {
  let large: string | null = null;
  for (const image of record.flatMap((part) => [...part.querySelectorAll('img')])) {
    const width = Number(image.getAttribute('width') || Number.NaN);
    if (width < SMALLEST_PHOTO) continue;
    const shown = imageAddress(image, page.url);
    if (shown && !NOT_A_PHOTO.test(shown)) return shown;
    const lazy = LAZY_SOURCES.map((name) => webUrl(image.getAttribute(name)?.trim().split(/,?\s/)[0], page.url));
    const photo = lazy.find((address) => address && !NOT_A_PHOTO.test(address));
    if (photo) return photo;
    if (width >= SURELY_A_PHOTO) large ??= shown;
  }
  return large;
}
