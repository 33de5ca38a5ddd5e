import type { ListTemplate } from '@/lib/core/list-template';
import { storedValue } from './value';

export const listTemplates = storedValue<{ byShop: Record<string, ListTemplate> }>('listTemplates', { byShop: {} });

export async function listTemplateFor(shop: string): Promise<ListTemplate | null> {
  const { byShop } = await listTemplates.get();
  return Object.hasOwn(byShop, shop) ? (byShop[shop] as ListTemplate) : null;
}

/** Keeps a shop's list template, or with null forgets it. */
export async function setListTemplate(shop: string, template: ListTemplate | null): Promise<void> {
  await listTemplates.update(({ byShop: { [shop]: _replaced, ...others } }) => ({
    byShop: template ? { ...others, [shop]: template } : others,
  }));
}
