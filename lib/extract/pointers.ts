import type { Knowledge } from '@/lib/core/knowledge';
import type { Sourced } from '@/lib/core/reading';
import type { Page } from './dom/page';
import { elementAt, pathOf } from './dom/path';
import type { Advice } from './rank/advice';
import { answeredElements } from './sources/model-answer';
import { locate } from './sources/selectors/locate';
import { amountIn, elementsOf, type Fit, fitsOf } from './sources/selectors/templates';

type Elements = Record<string, Element>;

/** What the shop's templates, the model and the user point at on a page. */
export interface Pointers {
  fits: Fit[];
  /** For each field, the element that each source names. */
  named: Record<'pick' | 'template' | 'model', Elements>;
  /** The part of the model's word that is a new answer, not a template's memory of one. */
  answered: Elements;
  advice: Advice;
}

export function resolvePointers(page: Page, knowledge: Knowledge): Pointers {
  const { templates = [], answer, pointing, isModelProven = false } = knowledge;
  const fits = fitsOf(page, templates);
  const trusted = fits.filter(({ template }) => template.trusted);
  // An answer that is not yet trusted still stands in for the model, which would only point there again.
  const remembered = fits.filter(({ template }) => !template.trusted && template.teacher === 'model');
  const answered = answeredElements(page, knowledge);
  const pointed = pointing && 'path' in pointing && elementAt(page.document, pointing.path);

  const layout = trusted.find(({ amount }) => amount);
  const rejected = layout?.template.rejected;
  const saysNoPrice = answered.name && !answer?.price;
  const advice: Advice = {
    [rejected ? 'correction' : 'template']: layout?.amount,
    rejected: rejected?.length === 0 ? null : rejected && amountIn(page, locate(page, rejected)?.element),
    model: saysNoPrice ? null : (amountIn(page, answered.price) ?? remembered.find(({ amount }) => amount)?.amount),
    isModelProven,
  };
  const named = {
    pick: pointed ? { [pointing.field]: pointed } : {},
    template: elementsOf(trusted),
    model: { ...elementsOf(remembered), ...answered },
  };
  return { fits, named, answered, advice };
}

/** A field's value from the first pointed-at element that holds one of the right type. */
export function pointedValue<T>(
  { named }: Pointers,
  field: string,
  read: (element: Element) => T | null | undefined,
  sources: (keyof Pointers['named'])[] = ['pick', 'template', 'model'],
): Sourced<T> | undefined {
  for (const source of sources) {
    const element = Object.hasOwn(named[source], field) ? named[source][field] : undefined;
    const value = element && read(element);
    if (element && value) return { value, source, element: pathOf(element) };
  }
  return undefined;
}

/** The same from a proven model alone, whose word outweighs the visible page. */
export function provenValue<T>(
  pointers: Pointers,
  field: string,
  read: (element: Element) => T | null | undefined,
): Sourced<T> | undefined {
  return pointedValue(pointers, field, read, pointers.advice.isModelProven ? ['model'] : []);
}
