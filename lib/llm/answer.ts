import type { Reading } from '@/lib/core/reading';
import type { Page } from '@/lib/extract/dom/page';
import { elementAt } from '@/lib/extract/dom/path';
import { textOf } from '@/lib/extract/dom/text';
import { priceIn } from '@/lib/extract/rank/price-in';
import { isUsable } from '@/lib/extract/sources/selectors/pointers';
import { showsPrice } from '@/lib/extract/sources/selectors/teach';
import { linesOf } from './outline/lines';
import type { Answer } from './question';

const SHORTEST_NAME = 4;

/** The elements of an answer that are usable and still say what the model saw: a page can change during a reply. */
export function elementsIn(page: Page, answer: Answer): Record<string, Element> {
  const lines = Object.keys(answer).length > 0 ? linesOf(page) : [];
  const texts = new Map(lines.map(({ element, text }) => [element, text]));
  return Object.fromEntries(
    Object.entries(answer).flatMap(([field, { path, text }]) => {
      const element = elementAt(page.document, path);
      const isUnchanged = element && texts.get(element)?.startsWith(text.replace(/…$/, ''));
      return isUnchanged && isUsable(page, element, field) ? [[field, element]] : [];
    }),
  );
}

function namesProduct(page: Page, element: Element, { fields }: Reading): boolean {
  const text = textOf(element).toLowerCase();
  const resembles = (known = ''): boolean =>
    Math.min(known.length, text.length) >= SHORTEST_NAME && (known.includes(text) || text.includes(known));
  return (
    Boolean(element.closest('h1')) ||
    [fields.name?.value, page.document.title].some((known) => resembles(known?.toLowerCase()))
  );
}

/**
 * Whether a model has understood the page. The name is a question to which we know the answer: without it, a model that
 * guesses would now and then agree with a wrong reading, and make it sure.
 */
export function isSoundAnswer(page: Page, { name, price }: Record<string, Element>, unaided: Reading): boolean {
  if (!name || !price || name === price || !namesProduct(page, name, unaided)) return false;
  if (page.amountsIn(price).length === 0 || !priceIn(page, price)) return false;
  return !(unaided.sure && unaided.price) || showsPrice(page, price, unaided.price.value);
}
