import type { Call } from '@/lib/browser/page-script';
import { isOpened } from '@/lib/core/check-state';
import type { ReadHints } from '@/lib/core/hints';
import type { Watch } from '@/lib/core/watch';
import { improveReading } from '@/lib/llm/improve';
import type { StudyApi } from '@/lib/llm/study';
import { hintsFor } from '@/lib/storage/hints';
import { type Finding, findingOf } from '../finding';

/** A finding, and what the shop's reply said about asking again. */
export interface Look extends Finding {
  status?: number;
  retryAfter?: string | null;
}

/** Hints that read a watch's own variant, whichever one the page shows. */
export async function hintsForWatch({ url, variantId }: Watch): Promise<ReadHints> {
  return { ...(await hintsFor(url)), ...(variantId && { variantId }) };
}

/** Lets templates and the model have their say, but only on a page that shows the watched offer. */
export async function improved(look: Look, watch: Watch, study: Call<StudyApi>): Promise<Look> {
  if (!look.reading || !isOpened(watch)) return look;
  const { reading } = await improveReading({
    reading: look.reading,
    hints: await hintsForWatch(watch),
    study,
    via: 'check',
  });
  return { ...look, ...findingOf(watch, reading) };
}
