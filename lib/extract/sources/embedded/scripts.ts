import { parseJson } from '../schema-org/json';
import { parseLoosely } from '../schema-org/loose-json';

/** A platform's own settings are small. Longer scripts are code or whole catalogues, and costly to search. */
const LONGEST_SETTINGS = 500_000;
const MOST_PARSED = 12;
const OTHER_PRODUCTS = 'li.product,.related,.upsells';

/** The texts of some inline scripts, fetched one at a time, so that a search can stop early. */
export function* scriptTexts(document: Document, selector: string, longest: number): Generator<string> {
  for (const script of document.querySelectorAll(`script:not([src])${selector}`)) {
    const text = script.firstChild as Text | null;
    if (text && text.length <= longest) yield text.data;
  }
}

/** The data that a platform leaves in a page. */
export class PageData {
  constructor(readonly document: Document) {}

  has(...selectors: string[]): boolean {
    return selectors.some((selector) => this.document.querySelector(selector));
  }

  /** The literal that follows some words of a script, such as "var meta =". */
  after(marker: string): unknown {
    for (const script of scriptTexts(this.document, '', LONGEST_SETTINGS)) {
      const position = script.indexOf(marker);
      if (position >= 0) return parseLoosely(script, position + marker.length).value;
    }
    return undefined;
  }

  /** A pattern's first group, in the first script that has it. */
  capture(pattern: RegExp): string | undefined {
    for (const script of scriptTexts(this.document, '', LONGEST_SETTINGS)) {
      const found = pattern.exec(script);
      if (found) return found[1];
    }
    return undefined;
  }

  /** The first JSON script that has all of some words in its text and passes a test. */
  block(words: string[], accepts: (data: unknown) => boolean): unknown {
    let parsed = 0;
    for (const script of scriptTexts(this.document, '[type$="/json"]', LONGEST_SETTINGS)) {
      if (!words.every((word) => script.includes(word))) continue;
      const data = parseJson(script);
      if (accepts(data)) return data;
      if (++parsed === MOST_PARSED) break;
    }
    return undefined;
  }

  /** The first such element that is not among other products. */
  own(selector: string): Element | undefined {
    return [...this.document.querySelectorAll(selector)].find((element) => !element.closest(OTHER_PRODUCTS));
  }
}
