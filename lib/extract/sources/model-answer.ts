import type { Knowledge } from '@/lib/core/knowledge';
import { nameLikeness } from '@/lib/core/names';
import type { Page } from '../dom/page';
import { elementAt } from '../dom/path';
import { textOf } from '../dom/text';
import { isOwnField, isUsable } from './selectors/locate';

const LEAST_LIKENESS = 0.6;

/** A page can change during a reply. */
function stillSays(element: Element, seen: string): boolean {
  const digits = textOf(element).replace(/\D/g, '');
  const numbers = seen.match(/\d+/g);
  return numbers ? numbers.every((number) => digits.includes(number)) : nameLikeness(seen, textOf(element)) > 0;
}

function namesProduct(page: Page, element: Element): boolean {
  return element.closest('h1') !== null || nameLikeness(textOf(element), page.document.title) >= LEAST_LIKENESS;
}

/**
 * The elements of a model's answer that may speak for the product. The name is a question to which we know the answer:
 * without it, a model that guesses would now and then agree with a wrong reading, and make it sure.
 */
export function answeredElements(page: Page, { answer = {}, isModelProven }: Knowledge): Record<string, Element> {
  const pointed = Object.entries(answer).flatMap(([field, { path, text }]) => {
    const element = elementAt(page.document, path);
    return element && stillSays(element, text) && isUsable(page, element, field) ? [[field, element] as const] : [];
  });
  const { name, price } = Object.fromEntries(pointed);
  const isSound = name && (isModelProven || (name !== price && namesProduct(page, name)));
  return Object.fromEntries(pointed.filter(([field]) => isSound || isOwnField(field)));
}
