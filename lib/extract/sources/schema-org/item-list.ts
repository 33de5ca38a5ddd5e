import type { Page } from '@/lib/extract/dom/page';
import { webUrl } from '@/lib/extract/dom/text';
import type { ListedItem } from '../markup';
import { firstText, type Item, nameOf, thingsIn } from './item';
import { offersIn } from './offers';
import { OfferPrices } from './prices';
import type { Visit } from './walk';

function listedItem(page: Page, entry: Item): ListedItem {
  const item = thingsIn(entry, 'item')[0] ?? entry;
  const offer = offersIn(item)[0] ?? item;
  const address = firstText(item, 'url') || firstText(entry, 'url', 'item') || firstText(offer, 'url');
  return {
    url: webUrl(address || firstText(item, '@id') || (entry.identity ? '' : entry.text), page.url),
    name: nameOf(item) || nameOf(entry) || null,
    price: new OfferPrices(page, offer, null).active()?.amount ?? null,
  };
}

/** The rows of the longest list that a page publishes, breadcrumbs and menus aside. */
export function itemListOf(page: Page, visits: Visit[]): ListedItem[] {
  let longest: Item[] = [];
  for (const { item } of visits) {
    if (!item.types.includes('ItemList') && !item.types.includes('OfferCatalog')) continue;
    const entries = item.all('itemListElement').filter(({ types }) => !types.includes('SiteNavigationElement'));
    if (entries.length > longest.length) longest = entries;
  }
  return longest.map((entry) => listedItem(page, entry));
}
