import { isOpened } from '@/lib/core/check-access';
import type { Knowledge } from '@/lib/core/knowledge';
import type { PageResult } from '@/lib/core/page-result';
import type { Watch } from '@/lib/core/watch';
import { learn } from '@/lib/learning/learn';
import { type AskablePage, consultUnasked, wantsModel } from '@/lib/llm/consult';
import { knowledgeFor } from '@/lib/storage/knowledge';
import { getWatch } from '@/lib/storage/watches';
import { type Finding, findingOf } from '../finding';

/** A finding, and what the shop's reply said about asking again. */
export interface Look extends Finding {
  status?: number;
  retryAfter?: string | null;
  /** A fetched page has scripts, which may show another price than its HTML does. */
  hasScripts?: boolean;
  /** A fetched page ended in its middle. */
  isCutOff?: boolean;
  /** The reader's whole result, where the page was read. */
  result?: PageResult;
}

/** What reads a watch's own offer, whichever one the page shows. */
export async function knowledgeForWatch({ url, variantId, options }: Watch): Promise<Knowledge> {
  return { ...(await knowledgeFor(url)), wanted: { variantId, options } };
}

/** Keeps what the page taught, and asks the model if need be. Only a page that shows the watched offer counts. */
export async function improved(look: Look, watch: Watch, page: AskablePage): Promise<Look> {
  const { reading, result } = look;
  if (!reading || !result || !isOpened(watch)) return look;
  // The user may have deleted everything, or taken the site back, while the page loaded.
  if (!(await getWatch(watch.id))?.allowed) return look;
  await learn(reading.url, result.lesson);
  if (reading.isOffShow || !(await wantsModel({ ...result, reading }, 'check', false))) return look;
  const consulted = await consultUnasked(page, 'check', await knowledgeForWatch(watch));
  return consulted.result ? { ...look, ...findingOf(watch, consulted.result.reading) } : look;
}
