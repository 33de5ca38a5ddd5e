import type { Knowledge } from '@/lib/core/knowledge';
import { shopOf } from '@/lib/core/offer';
import { isModelProven } from './model-records';
import { heldPicks } from './picks';
import { settings } from './settings';
import { templatesFor } from './templates';
import { watchesAt } from './watches';

/** All that is known about a page before it is read. */
export async function knowledgeFor(url: string): Promise<Knowledge> {
  const [watches, held, templates, { customFields }, isProven] = await Promise.all([
    watchesAt(url),
    heldPicks(url),
    templatesFor(shopOf(url)),
    settings.get(),
    isModelProven(),
  ]);
  return {
    picks: [...watches.flatMap(({ variantId, pick }) => (pick ? [{ variantId, pick }] : [])), ...held],
    templates,
    isModelProven: isProven,
    ownFields: customFields.map((field) => field.name),
  };
}
