import { A_LETTER } from '@/lib/core/letters';
import { compareNames, plainName, wordsOf } from '@/lib/core/names';
import type { Sourced } from '@/lib/core/reading';
import type { Page } from '../dom/page';
import { pathOf } from '../dom/path';
import { textOf, tidy } from '../dom/text';
import { LONGEST_NAME, type Title } from '../dom/title';
import type { Evidence } from '../evidence';
import { type Pointers, pointedValue, provenValue } from '../pointers';

const SEPARATOR = /\s[|–—:·-]\s/;
/** What a shop's template leaves where it has no name: "product_name_4", "{{ title }}". */
const TEMPLATE_KEY = /^\w+_\w+$|\{\{|\$\{/;
const SHORTEST_SHOP_NAME = 4;
const TEXTS_AFTER_BRAND = 5;
/** A text outside the main heading may be a category, which only begins the name. */
const LEAST_SHARE_OF_A_NAME = 0.75;

function nameIn(element: Element): string | null {
  const text = textOf(element);
  return text.length <= LONGEST_NAME && A_LETTER.test(text) ? text : null;
}

/** "Arc Lamp | Lumen" at lumen.example is "Arc Lamp". */
function withoutShop(name: string, { url }: Page): string {
  const host = plainName(url.hostname);
  const isShop = (part: string): boolean =>
    plainName(part).length >= SHORTEST_SHOP_NAME && host.includes(plainName(part));
  const suffix = name.split(SEPARATOR).find((part, order) => order > 0 && isShop(part.split(':')[0] ?? ''));
  return suffix ? name.slice(0, name.lastIndexOf(suffix) - ' | '.length) : name;
}

function nameInTab({ document }: Page): string {
  return tidy(document.title).split(SEPARATOR)[0] ?? '';
}

/** A heading is only the brand where the tab's title goes on with a longer text that follows it. */
function shownName(page: Page, { text, position, box }: Title): Sourced<string> {
  const inTab = plainName(nameInTab(page));
  const rest = page.texts.strings
    .slice(position + 1, position + TEXTS_AFTER_BRAND)
    .find((next) => next.length > text.length && plainName(text + next) === inTab);
  return { value: rest ? `${text} ${tidy(rest)}` : text, source: 'visible', element: pathOf(box.element) };
}

/**
 * A shopper knows a product by its heading, and markup is often written for search engines. But a heading may also hold
 * codes and buttons, and a size or model number that only the markup has tells offers apart.
 */
function isBetterShown({ value, source }: Sourced<string>, title: Title, brand = ''): boolean {
  const { page, position, text, words, box } = title;
  if (plainName(text) === plainName(brand) || words.size < 2) return false;
  if (value.startsWith(text) && value.slice(text.length).search(SEPARATOR) === 0) return true;
  const opensHeading = plainName(value) === plainName(page.texts.strings[position] ?? '');
  const isWholeName =
    box.tag === 'h1' || (value.startsWith(text) && text.length > value.length * LEAST_SHARE_OF_A_NAME);
  if (opensHeading || !isWholeName) return false;
  const isLoose = source === 'open-graph' || source === 'embedded';
  return isLoose || [...wordsOf(value)].every((word) => words.has(word) || !/\d/.test(word));
}

export function decideName(
  { page, markup, landmarks: { title } }: Evidence,
  pointers: Pointers,
): Sourced<string> | undefined {
  const { name, brand } = markup.fields;
  const isName =
    name && !TEMPLATE_KEY.test(name.value) && !(title && plainName(name.value) === plainName(brand?.value ?? ''));
  const stated = isName ? { ...name, value: withoutShop(name.value, page) } : undefined;
  const shown = title && shownName(page, title);
  if (stated && title && compareNames(title.words, stated.value).inOther > 0.5) {
    return isBetterShown(stated, title, brand?.value) ? shown : { ...stated, element: shown?.element };
  }
  // The title's own text is the cleaner one, where the model or the template names that element too.
  const template = pointedValue(pointers, 'name', nameIn, ['template']);
  const otherName = (element: Element): string | null =>
    title?.box.element.contains(element) || element.contains(title?.box.element ?? null) ? null : nameIn(element);
  return (
    stated ??
    provenValue(pointers, 'name', otherName) ??
    (template?.element === shown?.element ? undefined : template) ??
    shown ??
    pointedValue(pointers, 'name', nameIn) ??
    (nameInTab(page) ? { value: nameInTab(page), source: 'visible' } : undefined)
  );
}
