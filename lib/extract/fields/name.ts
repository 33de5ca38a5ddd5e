import { A_LETTER } from '@/lib/core/letters';
import { compareNames, nameLikeness, plainName } from '@/lib/core/names';
import type { Sourced } from '@/lib/core/reading';
import { wordsNear } from '../dom/boxes';
import { cuesIn } from '../dom/cues';
import { firstPart } from '../dom/heading-text';
import { NAMED } from '../dom/names';
import { pathOf } from '../dom/path';
import { isShop, linksHome, productPart, SEPARATOR, withoutShop } from '../dom/shop-name';
import { textOf, tidy } from '../dom/text';
import { LONGEST_NAME, TEMPLATE_KEY, type Title } from '../dom/title';
import type { Evidence } from '../evidence';
import { type Pointers, pointedValue, provenValue } from '../pointers';

const TEXTS_AFTER_BRAND = 5;
/** A text outside the main heading may be a category, which only begins the name. */
const MOST_OF_A_NAME = 0.75;
const NEARLY_THE_SAME = 0.85;
const PRODUCT_TITLE = NAMED.product | NAMED.title;
const FURNITURE = NAMED.logo | NAMED.chrome | NAMED.overlay;

function nameIn(element: Element): string | null {
  const text = textOf(element);
  return text.length <= LONGEST_NAME && A_LETTER.test(text) ? text : null;
}

const isSame = (name: string, other = ''): boolean => plainName(name) === plainName(other);

const isMainHeading = ({ box }: Title): boolean => box.element.closest('h1') !== null;

/** Whether the best title is still no name: a logo, a category's link, or a heading such as "Menu" or "Features". */
function isStray(title: Title): boolean {
  const { page, box, text, words, tabTitle, toTabTitle, toMarkup } = title;
  if (text === tabTitle) return false;
  if (linksHome(box.element, page)) return true;
  const around = wordsNear(box, 3);
  // A shop with one product may be named for it.
  if (isShop(text, page)) return !isMainHeading(title) || (around & (FURNITURE | NAMED.masthead)) !== 0;
  if (!tabTitle || compareNames(words, firstPart(tabTitle)).coversOther > MOST_OF_A_NAME) return false;
  if (box.tag === 'a' && !isMainHeading(title)) return toMarkup.coversOther <= MOST_OF_A_NAME;
  if (Math.max(toTabTitle.inOther, toMarkup.inOther) >= 0.5) return false;
  if (compareNames(words, page.url.pathname).inOther > MOST_OF_A_NAME) return false;
  const isMarkedAsName = isMainHeading(title) || (wordsNear(box, 2) & PRODUCT_TITLE) === PRODUCT_TITLE;
  return !isMarkedAsName || (around & FURNITURE) !== 0;
}

/** A heading is only the brand where the tab's title or the markup goes on with a longer text that follows it. */
function shownName({ page, text, position, box, tabTitle }: Title, stated = ''): Sourced<string> {
  const known = [stated, tabTitle, firstPart(tabTitle)].map(plainName);
  const rest = page.texts.strings
    .slice(position + 1, position + TEXTS_AFTER_BRAND)
    .find((next) => next.length > text.length && known.includes(plainName(text + next)));
  return {
    value: rest ? `${text} ${tidy(rest)}` : withoutShop(text, page),
    source: 'visible',
    element: pathOf(box.element),
  };
}

/** The markup's name, unless that is a template's key, or only the brand's or the shop's name. */
function statedName(
  { page, markup: { fields, prices } }: Evidence,
  title: Title | undefined,
): Sourced<string> | undefined {
  const { name, brand } = fields;
  if (!name || TEMPLATE_KEY.test(name.value)) return undefined;
  // A shop may describe itself as a product without a price, to get stars in search results.
  if (title && (isSame(name.value, brand?.value) || (prices.length === 0 && isShop(name.value, page))))
    return undefined;
  const value = name.source === 'open-graph' ? productPart(name.value, page) : withoutShop(name.value, page);
  return { ...name, value: value || name.value };
}

/** A shopper knows a product by its heading, and markup is often written for search engines. */
function isBetterShown({ value, source }: Sourced<string>, title: Title, brand = ''): boolean {
  const { page, text, words, tabTitle, toTabTitle } = title;
  if (isSame(text, value) || compareNames(words, brand).inOther === 1) return false;
  const rest = value.startsWith(text) ? value.slice(text.length) : '';
  if (rest.search(SEPARATOR) === 0) return true;
  if (words.size < 2) return false;
  if (source === 'open-graph' && isMainHeading(title)) return true;
  // A size or model number that the markup adds tells offers apart.
  if (/\d/.test(rest)) return false;
  if (nameLikeness(words, value) <= 0.5) {
    // The heading and the tab outvote a name that shows nowhere.
    const isUnseen = nameLikeness(value, tabTitle) < 0.5 && !page.texts.strings.includes(value);
    return isMainHeading(title) && toTabTitle.inOther > 0.5 && isUnseen;
  }
  if (isMainHeading(title) || toTabTitle.sameness > NEARLY_THE_SAME) return true;
  return (
    Math.min(compareNames(words, value).inOther, compareNames(words, firstPart(value)).coversOther) > MOST_OF_A_NAME
  );
}

/** Where the tab's title is a template's key, the line above the price is the best guess. */
function lineAbovePrice({ page, ranking: [{ appearance }] }: Evidence): string | undefined {
  const text = appearance && page.texts.strings[appearance.shown.amount.position - 1];
  return text && text.length <= LONGEST_NAME && A_LETTER.test(text) && !cuesIn(text) ? text : undefined;
}

/** Even a doubtful name lets the user tell their watches apart. */
function lastResort(evidence: Evidence): Sourced<string> | undefined {
  const { page, landmarks } = evidence;
  const { title } = page.document;
  const inTab = firstPart(productPart(title, page));
  const value = TEMPLATE_KEY.test(inTab)
    ? (landmarks.title?.text ?? lineAbovePrice(evidence) ?? page.url.hostname)
    : inTab || landmarks.title?.text || tidy(title);
  return value ? { value, source: 'visible' } : undefined;
}

export function decideName(evidence: Evidence, pointers: Pointers): Sourced<string> | undefined {
  const { markup, landmarks } = evidence;
  const title = landmarks.title && !isStray(landmarks.title) ? landmarks.title : undefined;
  const stated = statedName(evidence, title);
  const shown = title && shownName(title, stated?.value);
  if (stated && !(title && isBetterShown(stated, title, markup.fields.brand?.value))) {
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
    shown ??
    pointedValue(pointers, 'name', nameIn) ??
    lastResort(evidence)
  );
}
