import type { Pointing } from '@/lib/core/knowledge';
import type { PageResult } from '@/lib/core/page-result';
import type { Reading } from '@/lib/core/reading';
import { holdPick } from '@/lib/storage/picks';
import { type ReadablePage, readAgain } from './learn';

/** Takes the user's word on where a field is. Null if no value can be read there. */
export async function choose(page: ReadablePage, pointing: Pointing): Promise<PageResult<Reading> | null> {
  const result = await readAgain(page, { pointing });
  if (pointing.field !== 'price') return result?.reading.custom[pointing.field] ? { ...result, pick: null } : null;
  if (!result?.pick) return null;
  if (!page.isPrivate) await holdPick(result.reading, result.pick);
  return result;
}
