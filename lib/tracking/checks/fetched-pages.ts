import * as z from 'zod';
import { handler } from '@/lib/browser/requests';
import type { Knowledge } from '@/lib/core/knowledge';
import { webUrlSchema } from '@/lib/core/values';
import { pagerApi } from '@/lib/extract/lists/paging/api';
import type { Wanted } from '@/lib/extract/lists/paging/find-again';
import { readProduct } from '@/lib/extract/product';
import { type OutlineApi, outlineApi } from '@/lib/llm/outline/api';
import { download } from './download';

/** Fetches pages, and keeps each while it is being read. Needs a DOM, which Chromium's worker lacks. */
export function fetchedPageHandlers() {
  const pages = new Map<string, { document: Document; url: string }>();
  const held = (id: string): [document: Document, url: string] => {
    const page = pages.get(id);
    if (!page) throw new Error('The fetched page is no longer held.');
    return [page.document, page.url];
  };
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
    readPage: handler({
      input: z.object({ id: z.string(), knowledge: z.custom<Knowledge>() }),
      run: async ({ id, knowledge }) => readProduct(...held(id), knowledge),
    }),
    outlinePage: handler({
      input: z.object({ id: z.string(), question: z.custom<Parameters<OutlineApi['outline']>>() }),
      run: async ({ id, question }) => outlineApi(...held(id)).outline(...question),
    }),
    readListPage: handler({
      input: z.object({ id: z.string(), wanted: z.custom<Wanted>() }),
      run: async ({ id, wanted }) => pagerApi(...held(id)).read(wanted),
    }),
    releasePage: handler({ input: z.string(), run: async (id) => void pages.delete(id) }),
  };
}
