import { A_LETTER } from '@/lib/core/letters';
import { compareNames, nameLikeness, plainName } from '@/lib/core/names';
import type { Sourced } from '@/lib/core/reading';
import type { Page } from '../dom/page';
import { pathOf } from '../dom/path';
import { textOf, tidy } from '../dom/text';
import { LONGEST_NAME, nameInTab, SEPARATOR, TEMPLATE_KEY, type Title } from '../dom/title';
import type { Evidence } from '../evidence';
import { type Pointers, pointedValue, provenValue } from '../pointers';

const SHORTEST_SHOP_NAME = 4;
const TEXTS_AFTER_BRAND = 5;
/** A text outside the main heading may be a category, which only begins the name. */
const LEAST_SHARE_OF_A_NAME = 0.75;

function nameIn(element: Element): string | null {
  const text = textOf(element);
  return text.length <= LONGEST_NAME && A_LETTER.test(text) ? text : null;
}

const isShop = (name: string, { url }: Page): boolean => plainName(url.hostname).includes(plainName(name));

/** "Arc Lamp | Lumen" at lumen.example is "Arc Lamp". */
function withoutShop(name: string, page: Page): string {
  const isSuffix = ([part = '']: string[]): boolean =>
    plainName(part).length >= SHORTEST_SHOP_NAME && isShop(part, page);
  const suffix = name
    .split(SEPARATOR)
    .slice(1)
    .find((part) => isSuffix(part.split(':')));
  return suffix ? name.slice(0, name.lastIndexOf(suffix) - ' | '.length) : name;
}

/** A heading is only the brand where the tab's title goes on with a longer text that follows it. */
function shownName(page: Page, { text, position, box }: Title): Sourced<string> {
  const inTab = plainName(nameInTab(page));
  const rest = page.texts.strings
    .slice(position + 1, position + TEXTS_AFTER_BRAND)
    .find((next) => next.length > text.length && plainName(text + next) === inTab);
  return {
    value: rest ? `${text} ${tidy(rest)}` : withoutShop(text, page),
    source: 'visible',
    element: pathOf(box.element),
  };
}

/** A shopper knows a product by its heading, and markup is often written for search engines. */
function isBetterShown({ value, source }: Sourced<string>, { text, words, box }: Title, brand = ''): boolean {
  if ([brand, value].map(plainName).includes(plainName(text))) return false;
  const rest = value.startsWith(text) ? value.slice(text.length) : '';
  if (rest.search(SEPARATOR) === 0) return true;
  if (words.size < 2) return false;
  const { inOther } = compareNames(words, value);
  const { coversOther } = compareNames(words, value.split(SEPARATOR)[0] ?? '');
  if (!box.element.closest('h1')) return Math.min(inOther, coversOther) > LEAST_SHARE_OF_A_NAME;
  // A size or model number that the markup adds tells offers apart.
  return source === 'open-graph' || (nameLikeness(words, value) > 0.5 && !/\d/.test(rest));
}

/** A lesser heading that the tab's title does not bear out is a section's: "Features", "Find your size". */
function isSectionHeading({ page, box, toTabTitle }: Title): boolean {
  return /^h[2-6]$/.test(box.tag) && toTabTitle.inOther < 0.5 && !isShop(nameInTab(page), page);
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
  if (stated && !(title && isBetterShown(stated, title, brand?.value))) {
    return title && nameLikeness(title.words, stated.value) > 0.5 ? { ...stated, element: shown?.element } : stated;
  }
  if (stated) return shown;
  // The title's own text is the cleaner one, where the model or the template names that element too.
  const template = pointedValue(pointers, 'name', nameIn, ['template']);
  const otherName = (element: Element): string | null =>
    title?.box.element.contains(element) || element.contains(title?.box.element ?? null) ? null : nameIn(element);
  return (
    provenValue(pointers, 'name', otherName) ??
    (template?.element === shown?.element ? undefined : template) ??
    (title && isSectionHeading(title) ? undefined : shown) ??
    pointedValue(pointers, 'name', nameIn) ??
    (nameInTab(page) ? { value: nameInTab(page), source: 'visible' } : undefined)
  );
}
