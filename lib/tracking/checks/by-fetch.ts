import type { PageApi } from '@/lib/browser/page-api';
import type { Call } from '@/lib/browser/page-script';
import { isOpened } from '@/lib/core/check-state';
import type { Watch } from '@/lib/core/watch';
import type { ReaderApi } from '@/lib/extract/api';
import { failure, findingOf } from '../finding';
import { hintsForWatch, improved, type Look } from './look';
import { offscreen } from './offscreen';

/** Fetches a watch's page and reads it. Only an opened watch gets the user's cookies. */
export async function lookByFetch(watch: Watch): Promise<Look> {
  const ask = await offscreen();
  const id = crypto.randomUUID();
  const reply = await ask('fetchPage', { id, url: watch.url, withCookies: isOpened(watch) });
  if ('failure' in reply) return failure(reply.failure);
  const call = <Api extends PageApi>(script: 'reader' | 'study'): Call<Api> =>
    ((name, ...input) => ask('callPage', { id, script, name, input })) as Call<Api>;
  try {
    const { status, retryAfter } = reply;
    const finding = findingOf(watch, await call<ReaderApi>('reader')('read', await hintsForWatch(watch)), status);
    return await improved({ ...finding, status, retryAfter }, watch, call('study'));
  } finally {
    await ask('releasePage', id);
  }
}
