import type { ReadHints } from '@/lib/core/hints';
import { shopOf } from '@/lib/core/offer';
import { heldPicks } from './picks';
import { settings } from './settings';
import { templatesFor } from './templates';
import { watchesAt } from './watches';

/** All that is known about a page before it is read. */
export async function hintsFor(url: string): Promise<ReadHints> {
  const [watches, held, templates, { customFields }] = await Promise.all([
    watchesAt(url),
    heldPicks(url),
    templatesFor(shopOf(url)),
    settings.get(),
  ]);
  return {
    picks: [...watches.flatMap(({ variantId, pick }) => (pick ? [{ variantId, pick }] : [])), ...held],
    templates,
    customFields: customFields.map((field) => field.name),
  };
}
