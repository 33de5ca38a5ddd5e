import * as z from 'zod';
import { handler } from '@/lib/browser/requests';
import { readingSchema } from '@/lib/core/reading';
import type { OnReading } from '@/lib/learning/handlers';
import { settings } from '@/lib/storage/settings';
import {
  type AskablePage,
  askablePageInTab,
  type Consulted,
  consultModel,
  consultUnasked,
  wantsModel,
} from './consult';
import { messagesFor, ownFields, PRODUCT_FIELDS, topicOf, type WantedField } from './prompt';
import { partsOf } from './question';

const tab = z.object({ tabId: z.int() });
/** Without a field, the question is for the price. */
const question = tab.extend({ field: z.string().optional() });

async function questionFor(field: string | undefined): Promise<['essentials' | 'details', WantedField[]]> {
  if (field === undefined) return ['essentials', PRODUCT_FIELDS];
  return ['details', ownFields((await settings.get()).customFields.filter(({ name }) => name === field))];
}

export function modelHandlers(onReading: OnReading) {
  async function recorded(tabId: number, consult: (page: AskablePage) => Promise<Consulted>): Promise<Consulted> {
    const page = await askablePageInTab(tabId);
    const consulted = await consult(page);
    if (consulted.result && !page.isPrivate) await onReading(consulted.result.reading, null);
    return consulted;
  }

  return {
    wantsModel: handler({
      input: z.object({ reading: readingSchema, isLayoutKnown: z.boolean(), isPrivate: z.boolean() }),
      run: (click) => wantsModel(click, 'click', click.isPrivate),
    }),

    assist: handler({ input: tab, run: ({ tabId }) => recorded(tabId, (page) => consultUnasked(page, 'click')) }),

    consult: handler({
      input: question,
      run: ({ tabId, field }) => recorded(tabId, async (page) => consultModel(page, ...(await questionFor(field)))),
    }),

    previewQuestion: handler({
      input: question,
      async run({ tabId, field }) {
        const [scope, fields] = await questionFor(field);
        const outline = await (await askablePageInTab(tabId)).outline(scope, topicOf(fields));
        return partsOf(outline).flatMap((part) => messagesFor(part, fields));
      },
    }),
  };
}
