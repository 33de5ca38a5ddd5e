import { browser } from 'wxt/browser';
import { z } from 'zod';
import { inject } from '@/lib/browser/page-script';
import { handler } from '@/lib/browser/requests';
import type { PricePick } from '@/lib/core/pick';
import type { Reading } from '@/lib/core/reading';
import { sourceSchema } from '@/lib/core/values';
import { hintsFor } from '@/lib/storage/hints';
import { holdPick } from '@/lib/storage/picks';
import { settings } from '@/lib/storage/settings';
import { consultModel, consultUnasked, type Improved, remembering, studyPage, type Visit } from './improve';
import { messagesFor, ownFields, PRODUCT_FIELDS, type WantedField } from './prompt';
import { partsOf } from './question';
import type { Choice, StudyApi } from './study';

/** Records a better reading, and its pick, if the offer is watched. By then the popup may have closed. */
export type OnReading = (reading: Reading, pick: PricePick | null, isPrivate: boolean) => Promise<unknown>;

const tab = z.object({ tabId: z.int() });
/** Without a field, the question is for the price. */
const question = tab.extend({ field: z.string().optional() });
const pickingIn = (tabId: number): string => `picking ${tabId}`;

async function visitOf(tabId: number): Promise<Visit> {
  const { url, incognito } = await browser.tabs.get(tabId);
  if (!url) throw new Error('The tab has moved on to another site.');
  return {
    url,
    hints: await hintsFor(url),
    study: inject<StudyApi>(tabId, 'study'),
    via: 'click',
    isPrivate: incognito,
  };
}

async function questionFor(field: string | undefined): Promise<['essentials' | 'details', WantedField[]]> {
  if (field === undefined) return ['essentials', PRODUCT_FIELDS];
  return ['details', ownFields((await settings.get()).customFields.filter(({ name }) => name === field))];
}

async function choose(visit: Visit, choice: Choice): Promise<{ reading: Reading; pick: PricePick | null } | null> {
  const chosen = await remembering(visit, (hints) => visit.study('choose', hints, choice));
  if (chosen?.pick) await holdPick(chosen.reading, chosen.pick);
  return chosen;
}

export function modelHandlers(onReading: OnReading) {
  async function recorded(tabId: number, improve: (visit: Visit) => Promise<Improved>): Promise<Improved> {
    const visit = await visitOf(tabId);
    const improved = await improve(visit);
    if (improved.reading) await onReading(improved.reading, null, visit.isPrivate);
    return improved;
  }

  return {
    studyPage: handler({ input: tab, run: async ({ tabId }) => studyPage(await visitOf(tabId)) }),

    assist: handler({ input: tab, run: ({ tabId }) => recorded(tabId, consultUnasked) }),

    consult: handler({
      input: question,
      run: ({ tabId, field }) => recorded(tabId, async (visit) => consultModel(visit, ...(await questionFor(field)))),
    }),

    previewQuestion: handler({
      input: question,
      async run({ tabId, field }) {
        const [scope, fields] = await questionFor(field);
        const outline = await (await visitOf(tabId)).study('outline', scope);
        return partsOf(outline).flatMap((part) => messagesFor(part, fields));
      },
    }),

    settlePrice: handler({
      input: tab.extend({ path: z.string().optional(), source: sourceSchema }),
      async run({ tabId, path, source }) {
        const choice: Choice = path ? { field: 'price', path } : { field: 'price', source };
        return (await choose(await visitOf(tabId), choice))?.pick ?? null;
      },
    }),

    startPicker: handler({
      input: question,
      async run({ tabId, field = 'price' }) {
        // The worker may end while the user is choosing.
        await browser.storage.session.set({ [pickingIn(tabId)]: field });
        await inject<{ start(field: string): void }>(tabId, 'picker')('start', field);
      },
    }),

    /** Heard only from a tab in which the user started the picker. */
    finishPicker: handler({
      input: z.object({ path: z.string().max(20_000).nullable() }),
      openToPages: true,
      async run({ path }, sender) {
        const tabId = sender.tab?.id ?? -1;
        const field = (await browser.storage.session.get(pickingIn(tabId)))[pickingIn(tabId)];
        if (typeof field !== 'string') return false;
        if (path !== null) {
          const visit = await visitOf(tabId);
          const chosen = await choose(visit, { field, path });
          if (!chosen) return false;
          await onReading(chosen.reading, chosen.pick, visit.isPrivate);
        }
        await browser.storage.session.remove(pickingIn(tabId));
        return true;
      },
    }),
  };
}
