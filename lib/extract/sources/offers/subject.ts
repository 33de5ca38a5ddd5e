import type { Page } from '@/lib/extract/dom/page';
import { textOf, webUrl } from '@/lib/extract/dom/text';

/** A word, or one character of a script that has no spaces. */
const WORD = /[\u3040-\ud7ff]|[0-9a-z\u00c0-\u1fff]+/g;
const MOST_HEADINGS = 8;
const LONGEST_TITLE = 500;

export function wordsOf(text: string): Set<string> {
  return new Set(text.slice(0, LONGEST_TITLE).toLowerCase().match(WORD));
}

function sharedCount(a: Set<string>, b: Set<string>): number {
  let count = 0;
  for (const word of a) if (b.has(word)) count++;
  return count;
}

/** From 0, for no word in common, to 1, for the same words. */
export function likeness(a: Set<string>, b: Set<string>): number {
  return (2 * sharedCount(a, b)) / (a.size + b.size || 1);
}

/** The share of the shorter text's words that the longer one has too. */
function overlap(a: Set<string>, b: Set<string>): number {
  return sharedCount(a, b) / (Math.min(a.size, b.size) || 1);
}

const COMMON_STEPS = ['p', 'buy', 'detail', 'details', 'index.html', 'index.htm', 'default.aspx'];

/** The last step of a path that says anything. Shops put languages and categories before it at will. */
function slugOf(url: URL): string {
  const steps = url.pathname.toLowerCase().split('/');
  return steps.findLast((step) => step && !COMMON_STEPS.includes(step)) ?? '';
}

const ID_PARAMETER = /^(?:id|p|pid|product|products?_?id|id_product|item_?id|goods_?no|product_?no)$/;

function isSamePage(a: URL, b: URL): boolean {
  if (slugOf(a) !== slugOf(b)) return false;
  for (const [key, value] of a.search && b.search ? a.searchParams : []) {
    if (ID_PARAMETER.test(key.toLowerCase()) && (b.searchParams.get(key) ?? value) !== value) return false;
  }
  return true;
}

/** Whether a path holds a long number, most likely the product's, that another address holds too. */
function sharesNumber(url: URL, other: URL): boolean {
  const numbers: string[] = `${other.pathname}${other.search}`.match(/\d{6,}/g) ?? [];
  return url.pathname.match(/\d{6,}/g)?.every((number) => numbers.includes(number)) ?? false;
}

function bareHost(hostname: string): string {
  return hostname.replace(/^(?:www|m)\./, '');
}

/** Where some data's addresses point: to this page, to what seems another address of it, or to another page. */
export type Address = 'here' | 'alias' | 'elsewhere' | 'unknown';

/** What a page says it is about, against which its data is checked. */
export class Subject {
  #headings?: Element[];
  #titles?: Set<string>[];

  constructor(readonly page: Page) {}

  get headings(): Element[] {
    this.#headings ??= [...this.page.document.querySelectorAll('h1')].slice(0, MOST_HEADINGS);
    return this.#headings;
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
    if (deep.some((url) => sharesNumber(url, this.page.url))) return 'alias';
    // An address at another site, such as a ticket seller's, says nothing of this one's pages.
    return deep.some(({ hostname }) => bareHost(hostname) === bareHost(this.page.url.hostname))
      ? 'elsewhere'
      : 'unknown';
  }

  /** How like the page's heading or title a name is, from 0 to 1. */
  fitOf(name: string): number {
    const words = wordsOf(name);
    return Math.max(...this.#titleWords.map((title) => likeness(words, title)));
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
      return !shown.some((title) => likeness(words, title) >= (address === 'unknown' ? 0.85 : 1));
    }
    if (address === 'elsewhere') return !titles.some((title) => likeness(words, title) >= 0.85);
    return headings.length > 0 && !titles.some((title) => overlap(words, title) >= 0.3);
  }

  /** The browser keeps the address at which a document was loaded, whatever scripts have done to it since. */
  hasNavigated(): boolean {
    const loaded = this.urlOf(this.page.document.defaultView?.performance.getEntriesByType('navigation')[0]?.name);
    return loaded !== null && !isSamePage(loaded, this.page.url);
  }
}
