import type { Settings } from '@/lib/core/settings';
import type { Template } from '@/lib/core/template';
import { atomically } from './database';
import { settings } from './settings';
import { allTemplates, forgetTemplates } from './templates';

export type OwnField = Settings['customFields'][number];

export const MOST_OWN_FIELDS = 20;

// What every reading has already. Templates and answers name those fields and the user's side by side.
const BUILT_IN =
  /^(?:name|(?:list ?|unit ?)?price|currency|availability|condition|variant|image|brand|sku|gtin|mpn|rating|description)$/i;

export function isBuiltInField(name: string): boolean {
  return BUILT_IN.test(name) || name in Object.prototype;
}

/** Adds a field, or says why not. */
export function addOwnField(
  typed: string,
  description: string,
): Promise<'empty' | 'builtIn' | 'taken' | 'full' | null> {
  const name = typed.trim().replace(/\s+/g, ' ');
  return atomically(async () => {
    const { customFields } = await settings.get();
    if (!name) return 'empty';
    if (isBuiltInField(name)) return 'builtIn';
    if (customFields.some((field) => field.name.toLowerCase() === name.toLowerCase())) return 'taken';
    if (customFields.length >= MOST_OWN_FIELDS) return 'full';
    await settings.update({ customFields: [...customFields, { name, description: description.trim() }] });
    return null;
  });
}

/** Removes a field with its templates, and returns those, for undo. */
export function removeOwnField(field: string): Promise<Template[]> {
  return atomically(async () => {
    const templates = (await allTemplates()).filter(({ fields }) => Object.hasOwn(fields, field));
    await forgetTemplates(templates.map(({ id }) => id));
    await settings.update(({ customFields }) => ({
      customFields: customFields.filter(({ name }) => name !== field),
    }));
    return templates;
  });
}
