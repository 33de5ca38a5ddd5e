import * as z from 'zod';
import { withAddresses } from '../message';
import type { Service } from './service';

const healthSchema = z.object({ healthy: z.boolean() });

export const ntfy: Service = {
  post(message, url) {
    const { id, title, url: click, image: attach } = message;
    // In the query, because a header cannot hold every name that a page may give.
    for (const [name, value] of Object.entries({ title, click, attach, sid: id })) {
      if (value) url.searchParams.set(name, value);
    }
    // For an empty body, ntfy shows the word "triggered".
    return { body: withAddresses(message) || title, headers: {} };
  },

  // ntfy reads /home/deals as the topic "home", which anyone may be reading. Only a proxy can put it under /home.
  async prepare(url, get) {
    if (url.pathname.lastIndexOf('/') === 0) return url;
    const response = await get(new URL('v1/health', url));
    if (response.status >= 500 || response.status === 429) throw new Error('The server cannot say now.');
    return healthSchema.safeParse(await response.json().catch(() => null)).success ? url : 'channelNestedTopic';
  },
};
