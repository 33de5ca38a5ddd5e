import { type Money, sameAmount } from '@/lib/core/money/money';
import type { Locators } from '@/lib/core/pick';
import type { PricePlace, Teacher, Template } from '@/lib/core/template';
import { NAMED } from '@/lib/extract/dom/names';
import type { Page } from '@/lib/extract/dom/page';
import { findLandmarks } from '@/lib/extract/rank/landmarks';
import { priceIn } from '@/lib/extract/rank/price-in';
import { locatorsFor } from './describe';
import { priceAt } from './place';
import { isUsable, priceInBox } from './pointers';

export interface Lesson {
  shop: string;
  teacher: Teacher;
  at: number;
}

const MOST_TEMPLATES_A_SHOP = 24;

const MOST_LEVELS_TO_A_BOX = 5;

// Badges, ratings and option lists come and go between a title and its price.
const SPARE_REACH = 30;

export function showsPrice(page: Page, element: Element | undefined, price: Money): boolean {
  const shown = element && priceIn(page, element)?.price;
  return Boolean(shown && sameAmount(shown, price));
}

/** Locators of the blocks around a price that the page itself calls a price, and that show this one. */
function boxLocators(page: Page, price: Element): Locators {
  const locators: Locators = [];
  let box = page.boxes.of(price).parent;
  for (let level = 0; box && level < MOST_LEVELS_TO_A_BOX; level++, box = box.parent) {
    if (!price.contains(priceInBox(page, box.element) ?? null)) break;
    if (box.own & NAMED.price) locators.push(...locatorsFor(page, box.element, 'price').slice(0, 2));
  }
  return locators;
}

/** The strictest place that gives this price on this page. None does where the shop shows another price first. */
function placeOf(page: Page, price: Element, name: Element | undefined): PricePlace | undefined {
  const anchor = name ?? findLandmarks(page).title?.box.element;
  const right = priceIn(page, price)?.price;
  if (!anchor || !right) return undefined;
  const title = locatorsFor(page, anchor, 'name');
  const reach = 2 * Math.abs(page.texts.positionOf(price) - page.texts.positionOf(anchor)) + SPARE_REACH;
  return [true, false]
    .map((isNamed) => ({ title, reach, isNamed }))
    .find((place) => showsPrice(page, priceAt(page, place), right));
}

/** An untrusted template for these elements, or null if its main field cannot be found again. */
export function teach(page: Page, elements: Record<string, Element>, main: string, lesson: Lesson): Template | null {
  const fields = Object.fromEntries(
    Object.entries(elements)
      .filter(([field, element]) => isUsable(page, element, field))
      .map(([field, element]) => [field, locatorsFor(page, element, field)] as const)
      .filter(([, locators]) => locators.length > 0),
  );
  if (!Object.hasOwn(fields, main)) return null;
  const { shop, teacher, at } = lesson;
  // The same lesson gives the same id, so a job that runs twice leaves one template.
  const id = [shop, ...Object.entries(fields).map(([field, locators]) => `${field}=${locators[0]}`)].join(' ');
  const priceBox = elements.price ? boxLocators(page, elements.price) : [];
  const place = elements.price && placeOf(page, elements.price, elements.name);
  return {
    id,
    shop,
    fields,
    ...(priceBox.length > 0 && { priceBox }),
    ...(place && { place }),
    trusted: false,
    teacher,
    learnedAt: at,
    misses: 0,
  };
}

/** A shop's templates with a new one, which pushes out the oldest once there are too many. */
export function including(templates: Template[], added: Template | null): Template[] {
  if (!added || templates.some(({ id, trusted }) => id === added.id && trusted)) return templates;
  const others = templates.filter(({ id }) => id !== added.id).sort((a, b) => b.learnedAt - a.learnedAt);
  return [added, ...others].slice(0, MOST_TEMPLATES_A_SHOP);
}
