import { isOpened } from '@/lib/core/check-access';
import type { Watch } from '@/lib/core/watch';
import type { AskablePage } from '@/lib/llm/consult';
import { failure, findingOf } from '../finding';
import { improved, knowledgeForWatch, type Look } from './look';
import { offscreen } from './offscreen';

/** Fetches a watch's page and reads it. Only an opened watch gets the user's cookies. */
export async function lookByFetch(watch: Watch): Promise<Look> {
  const ask = await offscreen();
  const id = crypto.randomUUID();
  const reply = await ask('fetchPage', { id, url: watch.url, withCookies: isOpened(watch) });
  if ('failure' in reply)
    return reply.failure === 'cut-off' ? { ...failure('error'), isCutOff: true } : failure(reply.failure);
  const page: AskablePage = {
    url: reply.url,
    isPrivate: false,
    read: (knowledge) => ask('readPage', { id, knowledge }),
    outline: (...question) => ask('outlinePage', { id, question }),
  };
  try {
    const { status, retryAfter, hasScripts } = reply;
    const result = await page.read(await knowledgeForWatch(watch));
    const finding = findingOf(watch, result.reading, status);
    return await improved({ ...finding, status, retryAfter, hasScripts, result }, watch, page);
  } finally {
    await ask('releasePage', id);
  }
}
