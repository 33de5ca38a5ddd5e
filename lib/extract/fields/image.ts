import { compareNames } from '@/lib/core/names';
import { commonAncestor } from '../dom/boxes';
import type { Page } from '../dom/page';
import { webUrl } from '../dom/text';
import type { Title } from '../dom/title';

const MOST_IMAGES = 25;
export const NOT_A_PHOTO =
  /(?:^|[^a-z])(?:logo|icon|sprite|badge|flag|payment|star|loading|placeholder)s?[^a-z]|\.svg|\.gif/i;

export function imageAddress(image: Element, base: URL): string | null {
  const sources = [image.getAttribute('data-src'), image.getAttribute('src'), (image as HTMLImageElement).currentSrc];
  for (const source of sources) {
    const address = webUrl(source, base);
    if (address) return address;
  }
  return null;
}

/** The product's photo: the best described and largest one in the smallest block around the title that has any. */
export function productImage(page: Page, title: Title): { value: string; element: Element } | undefined {
  let found: { value: string; element: Element; merit: number } | undefined;
  for (let block = title.box.parent; block?.parent && !(found && found.merit >= 1); block = block.parent) {
    const images = block.element.getElementsByTagName('img');
    for (let index = 0; index < MOST_IMAGES && images[index]; index++) {
      const element = images[index] as HTMLImageElement;
      const box = page.boxes.of(element);
      if (commonAncestor(box, title.box) !== block) continue;
      const value = imageAddress(element, page.url);
      if (!value || NOT_A_PHOTO.test(value) || page.cardOf(element)) continue;
      const width = (page.hasLayout && element.naturalWidth) || Number(element.getAttribute('width')) || 0;
      const isInGallery = element.closest('[class*=gallery],[class*=media],[class*=image],[id*=mage]') !== null;
      const merit = compareNames(title.words, element.alt).inOther + Math.min(width / 400, 1) + (isInGallery ? 0.5 : 0);
      if (merit > (found?.merit ?? 0.4)) found = { value, element, merit };
    }
  }
  return found;
}
