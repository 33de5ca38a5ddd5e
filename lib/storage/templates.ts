import type { Template } from '@/lib/core/template';
import { db } from './database';

export function templatesFor(shop: string): Promise<Template[]> {
  return db.templates.where({ shop }).toArray();
}

export function allTemplates(): Promise<Template[]> {
  return db.templates.orderBy('shop').toArray();
}

export async function saveTemplates(templates: Template[]): Promise<void> {
  await db.templates.bulkPut(templates);
}

export function forgetTemplates(ids: string[]): Promise<void> {
  return db.templates.bulkDelete(ids);
}

/** Replaces a shop's templates, in one transaction. Returns them as they were. */
export function reviseTemplates(shop: string, revise: (templates: Template[]) => Template[]): Promise<Template[]> {
  return db.transaction('rw', db.templates, async () => {
    const before = await templatesFor(shop);
    await db.templates.where({ shop }).delete();
    await saveTemplates(revise(before));
    return before;
  });
}
