import type { ListTemplate } from '@/lib/core/list-template';
import type { Page } from '../dom/page';
import { namesOf } from '../sources/selectors/names';
import { matchesOf } from '../sources/selectors/selector';

const MOST_STEPS = 6;
const LEAST_COVERED = 0.8;
const MOST_NAMES = 4;

/** The records that a template finds on a page, however few. */
export function matchingRecords(page: Page, { selector, span }: ListTemplate): Element[][] {
  const openers = new Set(matchesOf(page.document, selector).filter((element) => !page.isHidden(element)));
  return [...openers].map((opener) => {
    const parts = [opener];
    for (
      let next = opener.nextElementSibling;
      next && parts.length < span && !openers.has(next);
      next = next.nextElementSibling
    ) {
      parts.push(next);
    }
    return parts;
  });
}

/** The records that a shop's template finds on a page. Fewer than two mean that the page has another layout. */
export function templateRecords(page: Page, template: ListTemplate): Element[][] {
  const records = matchingRecords(page, template);
  return records.length < 2 ? [] : records;
}

/**
 * The tag and the lasting names that some elements have in common. After the first, a name must rule something out on
 * this page. One that does not, such as "instock", could only rule out the list's own rows on another.
 */
function sharedLooks({ document }: Page, elements: Element[]): string {
  const [first = [], ...others] = elements.map((element) => Object.values(namesOf(element)).flat());
  const names = first.filter((name) => others.every((other) => other.includes(name)));
  const [tag, ...otherTags] = new Set(elements.map(({ localName }) => localName));
  const count = (selector: string): number => matchesOf(document, selector).length;
  return names
    .slice(1, MOST_NAMES)
    .reduce(
      (looks, name) => (count(looks + name) < count(looks) ? looks + name : looks),
      (tag && otherTags.length === 0 ? CSS.escape(tag) : '*') + (names[0] ?? ''),
    );
}

/**
 * The shortest selector that finds these records and the fewest others. It may find more after them, since a model
 * sees only the start of a long page. Null where none rests on a name, or none finds most of them.
 */
export function learnTemplate(page: Page, records: Element[][]): ListTemplate | null {
  const openers = new Set(records.map(([first]) => first as Element));
  const span = Math.max(...records.map((parts) => parts.length));
  let best: { template: ListTemplate; strangers: number } | undefined;
  let level = [...openers];
  let selector = '';
  for (let step = 0; step < MOST_STEPS && level.length > 0; step++) {
    selector = sharedLooks(page, level) + (selector && ` > ${selector}`);
    level = [...new Set(level.flatMap(({ parentElement }) => parentElement ?? []))];
    const template = { selector, span };
    const found = templateRecords(page, template).map(([first]) => first as Element);
    const hits = found.filter((element) => openers.has(element)).length;
    const strangersAmong = found.findLastIndex((element) => openers.has(element)) + 1 - hits;
    const isAnchored = /[.#[]|\b(?:main|body)\b/.test(selector);
    const fits = hits >= LEAST_COVERED * Math.max(openers.size, hits + strangersAmong);
    const strangers = found.length - hits;
    if (isAnchored && fits && (!best || strangers < best.strangers)) best = { template, strangers };
  }
  return best?.template ?? null;
}
