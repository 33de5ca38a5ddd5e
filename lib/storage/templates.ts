import type { Template } from '@/lib/core/template';
import { db } from './database';

export function templatesFor(shop: string): Promise<Template[]> {
  return db.templates.where({ shop }).toArray();
}

export function listTemplates(): Promise<Template[]> {
  return db.templates.orderBy('shop').toArray();
}

export async function saveTemplates(templates: Template[]): Promise<void> {
  await db.templates.bulkPut(templates);
}

export function forgetTemplates(templates: Template[]): Promise<void> {
  return db.templates.bulkDelete(templates.map(({ id }) => id));
}

/** Stores only what differs, so that a template which was forgotten or learned meanwhile stays so. */
export function applyRevision(before: Template[], after: Template[]): Promise<void> {
  const known = new Map(before.map((template) => [template.id, JSON.stringify(template)]));
  return db.transaction('rw', db.templates, async () => {
    await forgetTemplates(before.filter(({ id }) => !after.some((kept) => kept.id === id)));
    for (const template of after) {
      if (!known.has(template.id)) await db.templates.put(template);
      else if (known.get(template.id) !== JSON.stringify(template)) await db.templates.update(template.id, template);
    }
  });
}
