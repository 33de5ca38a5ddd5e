import type { Price, Reading } from '@/lib/core/reading';
import type { Template } from '@/lib/core/template';
import type { Page } from '@/lib/extract/dom/page';
import { elementAt } from '@/lib/extract/dom/path';
import { textOf } from '@/lib/extract/dom/text';
import { priceAt } from './place';
import { type Fit, fitsOf } from './pointers';
import { including, type Lesson, showsPrice, teach } from './teach';

const LAYOUT_FIELDS = ['name', 'listPrice', 'availability'] as const;
// One odd page is no redesign.
const MISSES_OF_A_REDESIGN = 3;

function layoutFits(page: Page, templates: Template[]): Fit[] {
  return fitsOf(page, templates).filter(({ elements }) => elements.price);
}

/** The elements from which a reading took the fields of a layout. */
function elementsOf(page: Page, { price, fields }: Reading): Record<string, Element> {
  const paths = [['price', price?.element], ...LAYOUT_FIELDS.map((field) => [field, fields[field]?.element])];
  return Object.fromEntries(
    paths.map(([field, path]) => [field, path && elementAt(page.document, path)]).filter(([, element]) => element),
  );
}

/** The template, trusted, with only the fields that the reading bears out. A right price does not vouch for a name. */
function confirmed(page: Page, { template, elements }: Fit, reading: Reading): Template {
  const witnesses = elementsOf(page, reading);
  const isBorneOut = (field: string): boolean => {
    const [ours, theirs] = [elements[field], witnesses[field]];
    return Boolean(ours && theirs && (ours.contains(theirs) || textOf(theirs).includes(textOf(ours))));
  };
  const fields = Object.entries(template.fields).filter(([field]) => field === 'price' || isBorneOut(field));
  return { ...template, fields: Object.fromEntries(fields), trusted: true };
}

/** The template without its place, if that gives another price on this page. */
function withSoundPlace(page: Page, template: Template, right: Price): Template {
  const element = template.place && priceAt(page, template.place);
  return !element || showsPrice(page, element, right.value) ? template : { ...template, place: null };
}

/** Trusts the layouts that show the right price, and drops those that would have shown another. */
function judge(page: Page, templates: Template[], reading: Reading, right: Price): Template[] {
  const verdicts = new Map<Template, Template[]>();
  let isAnswered = false;
  for (const fit of layoutFits(page, templates)) {
    const { template, elements } = fit;
    if (showsPrice(page, elements.price, right.value)) {
      verdicts.set(template, [template.trusted ? template : confirmed(page, fit, reading)]);
      isAnswered = true;
    } else {
      // Users pick where the on-device reader is wrong, so its word alone does not undo what they taught.
      const outranks = template.teacher === 'pick' && right.source === 'visible';
      if (!outranks && !(template.trusted && isAnswered)) verdicts.set(template, []);
    }
  }
  return templates
    .flatMap((template) => verdicts.get(template) ?? template)
    .map((template) => withSoundPlace(page, template, right));
}

function countMisses(templates: Template[], isMiss: boolean): Template[] {
  return templates
    .map((template) => (template.fields.price ? { ...template, misses: isMiss ? template.misses + 1 : 0 } : template))
    .filter(({ misses }) => misses < MISSES_OF_A_REDESIGN);
}

/** A shop's templates after a reading that used no template, model or pick. */
export function review(
  page: Page,
  templates: Template[],
  reading: Reading,
  lesson: Omit<Lesson, 'teacher'>,
): Template[] {
  const { price } = reading;
  if (reading.kind !== 'product' || !price) return templates;
  const counted = countMisses(templates, layoutFits(page, templates).length === 0);
  // A price that no element shows, such as another variant's, says nothing of the layout.
  if (!reading.sure || !price.element) return counted;

  const judged = judge(page, counted, reading, price);
  const elements = elementsOf(page, reading);
  const best = layoutFits(page, judged).find(({ template }) => template.trusted);
  const isKnownLayout = best && (best.elements.listPrice || !elements.listPrice);
  if (!reading.hasMarkupPrice || isKnownLayout || !showsPrice(page, elements.price, price.value)) return judged;
  const taught = teach(page, elements, 'price', { ...lesson, teacher: 'markup' });
  return including(judged, taught && { ...taught, trusted: true });
}

/** A shop's templates after the user chose a price. The choice is trusted for the shop once it is borne out. */
export function heedChoice(
  page: Page,
  templates: Template[],
  chosen: Reading,
  lesson: Omit<Lesson, 'teacher'>,
): Template[] {
  if (!chosen.price) return templates;
  const judged = judge(page, templates, chosen, chosen.price);
  if (layoutFits(page, judged).some(({ template }) => template.trusted)) return judged;
  return including(judged, teach(page, elementsOf(page, chosen), 'price', { ...lesson, teacher: 'pick' }));
}

/** A shop's templates after the user or the model said where one of the user's own fields is. */
export function heedOwnField(
  page: Page,
  templates: Template[],
  field: string,
  element: Element,
  lesson: Lesson,
): Template[] {
  const taught = teach(page, { [field]: element }, field, lesson);
  if (!taught) return templates;
  const replaced = fitsOf(page, templates).filter(({ elements }) => Object.hasOwn(elements, field));
  const others = templates.filter((template) => !replaced.some((fit) => fit.template === template));
  return including(others, { ...taught, trusted: lesson.teacher === 'pick' });
}
