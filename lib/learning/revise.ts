import type { Layout, Lesson, Template } from '@/lib/core/template';

/** A layout that a redesign has left behind fits no page, does no harm, and is pushed out in time. */
const MOST_LAYOUTS_A_SHOP = 24;

/** The same lesson gives the same id, so a job that runs twice leaves one template. */
function idOf(shop: string, { fields, priceTraits }: Layout): string {
  const told = [...(priceTraits?.rows?.flatMap(({ names }) => names) ?? []), ...(priceTraits?.kinds ?? [])];
  return [shop, ...Object.entries(fields).map(([field, selectors]) => `${field}=${selectors[0]}`), ...told].join(' ');
}

/** A shop's templates after a lesson. */
export function revise(templates: Template[], lesson: Lesson, shop: string, now: number): Template[] {
  const kept = templates
    .filter(({ id }) => !lesson.refuted.includes(id))
    .map((template) => {
      const borneOut = lesson.confirmed.find(({ id }) => id === template.id)?.fields;
      const fields = Object.entries(template.fields).filter(([field]) => borneOut?.includes(field));
      return borneOut ? { ...template, fields: Object.fromEntries(fields), trusted: true } : template;
    });
  const taught = lesson.taught
    .map((layout) => ({ ...layout, id: idOf(shop, layout), shop, learnedAt: now }))
    .filter(({ id, teacher }) => teacher === 'pick' || !kept.some((known) => known.id === id && known.trusted));
  const all = [...taught, ...kept.filter(({ id }) => !taught.some((added) => added.id === id))];
  // What the user taught goes last.
  const isUsers = ({ teacher }: Template): number => Number(teacher === 'pick');
  const surplus = all
    .filter(({ fields }) => fields.price)
    .sort((a, b) => isUsers(b) - isUsers(a) || b.learnedAt - a.learnedAt)
    .slice(MOST_LAYOUTS_A_SHOP);
  return all.filter((template) => !surplus.includes(template));
}
