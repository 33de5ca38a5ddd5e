import { A_LETTER } from '@/lib/core/letters';
import { compareNames, plainName } from '@/lib/core/names';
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

/** A heading of one word, which the tab's title goes on from, is the brand. */
function shownName(page: Page, { text, words, box }: Title): Sourced<string> {
  const inTab = nameInTab(page);
  const isBrand =
    words.size === 1 && inTab.startsWith(`${text} `) && page.texts.strings.includes(inTab.slice(text.length + 1));
  return { value: isBrand ? inTab : text, source: 'visible', element: pathOf(box.element) };
}

/** Markup is often written for search engines, or takes in a label that stands in the heading. */
function isBetterShown(stated: Sourced<string>, { text, box }: Title, brand = ''): boolean {
  if (plainName(text) === plainName(brand) || !text.includes(' ')) return false;
  const hasLabel = stated.value.endsWith(text) && plainName(stated.value) === plainName(textOf(box.element));
  const hasSuffix = stated.value.startsWith(text) && stated.value.slice(text.length).search(SEPARATOR) === 0;
  const hasBrandAfter = stated.value === `${text} ${brand}`;
  const isLoose = stated.source === 'open-graph' || stated.source === 'embedded';
  return hasLabel || hasSuffix || hasBrandAfter || (isLoose && box.tag === 'h1');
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
