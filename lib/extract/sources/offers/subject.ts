import { compareNames, nameLikeness, wordsOf } from '@/lib/core/names';
import { isSamePage, sharesNumber, slugOf } from '@/lib/core/same-page';
import type { Page } from '@/lib/extract/dom/page';
import { textOf, webUrl } from '@/lib/extract/dom/text';

function bareHost(hostname: string): string {
  return hostname.replace(/^(?:www|m)\./, '');
}

/** Where some data's addresses point: to this page, to what seems another address of it, or to another page. */
export type Address = 'here' | 'alias' | 'elsewhere' | 'unknown';

/** What a page says it is about, against which its data is checked. */
export class Subject {
  #titles?: Set<string>[];

  constructor(readonly page: Page) {}

  get headings(): Element[] {
    return this.page.headings;
  }

  /** The words of the document's title, then those of each heading that has any. */
  get #titleWords(): Set<string>[] {
    this.#titles ??= [
      wordsOf(this.page.document.title),
      ...this.headings.map((heading) => wordsOf(textOf(heading))).filter(({ size }) => size),
    ];
    return this.#titles;
  }

  urlOf(text: string | null | undefined): URL | null {
    const href = webUrl(text?.replaceAll('&amp;', '&'), this.page.url);
    return href ? new URL(href) : null;
  }

  addressOf(texts: string[]): Address {
    if (texts.includes(this.page.url.href)) return 'here';
    // A bare "#product" would resolve to any page, and the home page says nothing of a product.
    const urls = texts.flatMap((text) => (/^(?:https?:|\/)/.test(text) && this.urlOf(text)) || []);
    if (urls.some((url) => isSamePage(url, this.page.url))) return 'here';
    const canonical = this.urlOf(this.page.document.head?.querySelector('link[rel=canonical]')?.getAttribute('href'));
    const deep = urls.filter(slugOf);
    if (canonical && deep.some((url) => isSamePage(url, canonical))) return 'alias';
    if (deep.some((url) => sharesNumber(url, this.page.url, 6))) return 'alias';
    // An address at another site, such as a ticket seller's, says nothing of this one's pages.
    return deep.some(({ hostname }) => bareHost(hostname) === bareHost(this.page.url.hostname))
      ? 'elsewhere'
      : 'unknown';
  }

  /** How like the page's heading or title a name is, from 0 to 1. */
  fitOf(name: string): number {
    const words = wordsOf(name);
    return Math.max(...this.#titleWords.map((title) => compareNames(words, title).sameness));
  }

  /** Whether data is plainly another page's: a card's, or left over from before an in-page navigation. */
  isForeign(name: string, address: Address): boolean {
    if (address === 'here') return false;
    const words = wordsOf(name);
    if (words.size === 0) return address === 'elsewhere';
    const titles = this.#titleWords;
    const headings = titles.slice(1);
    if (this.hasNavigated()) {
      // The title and the canonical link may be as stale as the data. Only the heading is sure to be new.
      const shown = headings.length > 0 ? headings : titles;
      return !shown.some((title) => compareNames(words, title).sameness >= (address === 'unknown' ? 0.85 : 1));
    }
    if (address === 'elsewhere') return !titles.some((title) => compareNames(words, title).sameness >= 0.85);
    return headings.length > 0 && !titles.some((title) => nameLikeness(words, title) >= 0.3);
  }

  /** The browser keeps the address at which a document was loaded, whatever scripts have done to it since. */
  hasNavigated(): boolean {
    const loaded = this.urlOf(this.page.document.defaultView?.performance.getEntriesByType('navigation')[0]?.name);
    return loaded !== null && !isSamePage(loaded, this.page.url);
  }
}
