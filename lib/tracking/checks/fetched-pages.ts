import { z } from 'zod';
import type { PageApi } from '@/lib/browser/page-api';
import { handler } from '@/lib/browser/requests';
import { webUrlSchema } from '@/lib/core/values';
import { readerApi } from '@/lib/extract/api';
import { studyApi } from '@/lib/llm/study';
import { download } from './download';

/** What the scripts that are injected into tabs offer, here for a fetched document. */
const SCRIPTS = { reader: readerApi, study: studyApi };

/** Fetches pages, and keeps each while it is being read. Needs a DOM, which Chromium's worker lacks. */
export function fetchedPageHandlers() {
  const pages = new Map<string, { document: Document; url: string }>();
  return {
    fetchPage: handler({
      input: z.object({ id: z.string(), url: webUrlSchema, withCookies: z.boolean() }),
      async run({ id, url, withCookies }) {
        const result = await download(url, withCookies);
        if ('failure' in result) return result;
        const { document, ...reply } = result;
        pages.set(id, { document, url: reply.url });
        return reply;
      },
    }),
    callPage: handler({
      input: z.object({
        id: z.string(),
        script: z.enum(['reader', 'study']),
        name: z.string(),
        input: z.array(z.unknown()),
      }),
      async run({ id, script, name, input }) {
        const page = pages.get(id);
        if (!page) throw new Error('The fetched page is no longer held.');
        const api: PageApi = SCRIPTS[script](page.document, page.url);
        return api[name]?.(...(input as never[]));
      },
    }),
    releasePage: handler({ input: z.string(), run: async (id) => void pages.delete(id) }),
  };
}
