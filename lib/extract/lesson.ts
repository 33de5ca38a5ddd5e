import type { Knowledge } from '@/lib/core/knowledge';
import type { Fields } from '@/lib/core/reading';
import type { Layout, Lesson } from '@/lib/core/template';
import type { Page } from './dom/page';
import { elementAt } from './dom/path';
import type { Evidence } from './evidence';
import type { Pointers } from './pointers';
import { pointsAt } from './rank/advice';
import { doubtAbout } from './rank/confidence';
import { priceIn } from './rank/price-in';
import type { Ranked } from './rank/ranking';
import { roleIn } from './rank/trace';
import { selectorsFor } from './sources/selectors/describe';
import { describeLayout } from './sources/selectors/layout';
import { isOwnField } from './sources/selectors/locate';
import type { Fit } from './sources/selectors/templates';

const LAYOUT_FIELDS = ['name', 'listPrice', 'availability'] as const;

function elementsOf({ document }: Page, fields: Fields): Record<string, Element> {
  return Object.fromEntries(
    LAYOUT_FIELDS.flatMap((field) => {
      // What only the model points at has no witness.
      const element = fields[field]?.source !== 'model' && elementAt(document, fields[field]?.element ?? '');
      return element ? [[field, element]] : [];
    }),
  );
}

/** A right price does not vouch for a name, so a template keeps only the fields that the reading bears out. */
function confirmation({ template, elements }: Fit, read: Record<string, Element>): Lesson['confirmed'][number] {
  const isBorneOut = ([field, element]: [string, Element]): boolean =>
    read[field] !== undefined && (element.contains(read[field]) || read[field].contains(element));
  return {
    id: template.id,
    fields: [
      'price',
      ...Object.entries(elements)
        .filter(isBorneOut)
        .map(([field]) => field),
    ],
  };
}

/** The user chose another price than the one on offer: from now on, that kind of price is the shop's. */
function correction(page: Page, chosen: Element, rejected: Ranked): Layout[] {
  const element = rejected.appearance?.shown.amount.element;
  return describeLayout(page, { price: chosen }, 'pick').map((layout) => ({
    ...layout,
    rejected: element ? selectorsFor(page, element, 'price') : [],
  }));
}

function judgeLayouts(evidence: Evidence, pointers: Pointers, fields: Fields, picked: Ranked | undefined): Lesson {
  const { page, ranking } = evidence;
  const [own] = ranking;
  const layouts = pointers.fits.filter(({ amount }) => amount);
  // Only the user, or a page that is sure by itself, is a witness. Where the user has overruled the page, it is none.
  const witness = picked ?? (doubtAbout(own) || pointers.advice.correction ? undefined : own);
  const price = witness?.appearance?.shown.amount.element;
  const isAnswerRight = !witness || pointsAt(pointers.advice.model, witness);
  const byModel = pointers.answered.price && pointers.advice.model && (isAnswerRight || pointers.advice.isModelProven);
  const answered = Object.fromEntries(Object.entries(pointers.answered).filter(([field]) => !isOwnField(field)));
  if (!witness || !price || (byModel && !isAnswerRight)) {
    return { taught: byModel ? describeLayout(page, answered, 'model') : [], confirmed: [], refuted: [] };
  }

  const read = elementsOf(page, fields);
  const right = layouts.filter(({ amount }) => pointsAt(amount, witness));
  // Users pick, and a proven model is heard, where the page alone misleads. So its word alone undoes neither.
  const outranksPage = ({ template: { teacher } }: Fit): boolean =>
    teacher === 'pick' || (teacher === 'model' && pointers.advice.isModelProven);
  const isRefuted = (fit: Fit): boolean =>
    !right.includes(fit) &&
    (picked !== undefined ||
      ((witness.backers.length > 0 || !outranksPage(fit)) && fit.support > (right[0]?.support ?? 0)));
  const isKnown = right.some(({ elements }) => elements.listPrice || !read.listPrice);
  const teacher = picked ? 'pick' : byModel ? 'model' : witness.backers.length > 0 && 'markup';
  const taught =
    picked && picked.value !== own.value
      ? correction(page, price, own)
      : teacher && !isKnown
        ? describeLayout(page, { ...read, price }, teacher)
        : [];
  return {
    taught: taught.map((layout) => ({ ...layout, trusted: true })),
    confirmed: right.filter(({ template }) => !template.trusted).map((fit) => confirmation(fit, read)),
    refuted: layouts.filter(isRefuted).map(({ template }) => template.id),
    isAttested: picked !== undefined || witness.backers.length > 0,
  };
}

/** Where the user or the model has said that one of the user's own fields is. It replaces what was known of it. */
function ownFieldLessons(page: Page, { named, answered, fits }: Pointers): Lesson[] {
  const pointed = [['pick', named.pick] as const, ['model', answered] as const];
  return pointed.flatMap(([teacher, elements]) =>
    Object.entries(elements)
      .filter(([field]) => isOwnField(field))
      .map(([field, element]) => ({
        taught: describeLayout(page, { [field]: element }, teacher),
        confirmed: [],
        refuted: fits.filter((fit) => Object.hasOwn(fit.elements, field)).map(({ template }) => template.id),
      })),
  );
}

/** A template names an element, and so cannot mean the second price in one text. */
function isOneOfSeveral(page: Page, { appearance }: Ranked): boolean {
  const amount = appearance?.shown.amount;
  return amount !== undefined && priceIn(page, amount.element)?.amount !== amount;
}

/** What a page teaches of its shop. `picked` is the candidate of the user's pick, new or kept. */
export function lessonOf(
  evidence: Evidence,
  pointers: Pointers,
  { pointing }: Knowledge,
  fields: Fields,
  picked: Ranked | undefined,
): Lesson | null {
  // A kept pick, a second price or a used one is for this offer alone.
  const isForShop = pointing?.field === 'price' && !pointing.isForOfferOnly && roleIn(picked?.terms ?? []) !== 'used';
  const lessons = ownFieldLessons(evidence.page, pointers);
  if (!picked || (isForShop && !isOneOfSeveral(evidence.page, picked)))
    lessons.push(judgeLayouts(evidence, pointers, fields, picked));
  const lesson = {
    taught: lessons.flatMap(({ taught }) => taught),
    confirmed: lessons.flatMap(({ confirmed }) => confirmed),
    refuted: lessons.flatMap(({ refuted }) => refuted),
  };
  const isAttested = lessons.some((each) => each.isAttested);
  return Object.values(lesson).some(({ length }) => length > 0) ? { ...lesson, isAttested } : null;
}
