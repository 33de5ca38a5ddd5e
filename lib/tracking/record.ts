import { activeChannels } from '@/lib/alerts/channels';
import { judge, type News, startingFrom } from '@/lib/alerts/judge';
import type { Activity, Outcome } from '@/lib/core/activity';
import type { Alert } from '@/lib/core/alert';
import { mergeWatch } from '@/lib/core/merge';
import type { Observation } from '@/lib/core/observation';
import { offerOf, shopOf } from '@/lib/core/offer';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';
import { addAlerts } from '@/lib/storage/alerts';
import { atomically } from '@/lib/storage/database';
import { addObservation } from '@/lib/storage/history';
import { findWatch, getWatch, removeWatches, saveWatch } from '@/lib/storage/watches';
import { doubtAbout, hasNewPrice } from './doubt';
import { type Finding, isObservation, observationOf } from './finding';

export interface Occasion {
  via: Activity['via'];
  at: number;
  /** Alerts count from this reading and none is raised, as at Watch or when the user corrects the price. */
  startsAfresh?: boolean;
}

/** The page's details, where it gives them. Which variant is watched never changes once it is known. */
function withDetails(watch: Watch, reading: Reading): Watch {
  const shown = offerOf(reading);
  const pageName = shown.pageName || (watch.pageName ?? '');
  const isSameShop = shopOf(shown.url) === watch.shop;
  const custom = Object.entries(reading.custom).map(([name, { value }]) => [name, value]);
  return {
    ...watch,
    // A first reading also says where the address leads.
    ...(watch.pageName === null && { ...shown, url: isSameShop ? shown.url : watch.url }),
    pageName,
    name: watch.renamed ? watch.name : pageName || watch.name,
    // An unconfirmed watch's image may have come from a file.
    image: reading.fields.image?.value ?? (watch.confirmed ? watch.image : null),
    brand: watch.brand ?? shown.brand,
    gtin: watch.gtin ?? shown.gtin,
    mpn: watch.mpn ?? shown.mpn,
    custom: { ...watch.custom, ...Object.fromEntries(custom) },
    confirmed: true,
  };
}

async function raise(watch: Watch, news: News[], at: number): Promise<void> {
  if (news.length === 0) return;
  const channels = await activeChannels();
  const { id: watchId, name, url } = watch;
  const deliveries = channels.map((channel) => ({
    channel,
    state: 'pending' as const,
    attempts: 0,
    retryAt: at,
    error: null,
  }));
  const common = { watchId, at, name, url, seen: false, notified: false, deliveries };
  await addAlerts(news.map((item): Alert => ({ id: crypto.randomUUID(), ...common, ...item })));
}

async function withEntry(watch: Watch, entry: Observation, pick: Reading['pick'], occasion: Occasion): Promise<Watch> {
  const { via, at, startsAfresh } = occasion;
  const { news, memory } = judge(watch, entry, pick);
  const summary = await addObservation(watch, entry);
  // Whoever clicks sees for themselves that the price is unsure.
  const worthTelling = news.filter(({ kind }) => !startsAfresh && !(via === 'click' && kind === 'maybe-changed'));
  await raise(watch, worthTelling, at);
  const alertMemory = startsAfresh ? startingFrom(memory, watch.rule, summary.lastSure?.price ?? null) : memory;
  return { ...watch, summary, alertMemory, suspectPrice: null };
}

/** At Watch, a tab that was only left open shows the price that it loaded with, which may have changed since. */
function timeOfPrice({ summary }: Watch, { wasTouched, loadedAt }: Reading, { via, at }: Occasion): number {
  const isAsLoaded = via === 'click' && !summary.latest && wasTouched === false;
  return isAsLoaded && loadedAt ? Math.min(Math.round(loadedAt), at) : at;
}

/** Checks may have failed only because the price changed right after Watch. A new price from the user tests them again. */
function withRetrial(watch: Watch, seen: Observation, via: Occasion['via']): Watch {
  const isIdle = watch.method === 'visits' && watch.allowed && !watch.paused;
  const isNews = (via === 'click' || via === 'visit') && seen.sure && hasNewPrice(watch, seen);
  return isIdle && isNews ? { ...watch, requestedAt: seen.lastAt } : watch;
}

async function withReading(watch: Watch, reading: Reading, outcome: Outcome, occasion: Occasion): Promise<Watch> {
  const { via, at, startsAfresh } = occasion;
  const seen = observationOf(watch.id, reading, timeOfPrice(watch, reading, occasion));
  const checked = { ...withDetails(watch, reading), lastCheck: { at, outcome }, failures: 0 };
  switch (startsAfresh ? null : doubtAbout(watch, reading, seen, via)) {
    case 'ignore':
      return watch;
    case 'leave-to-a-check':
      return { ...watch, requestedAt: at };
    case 'read-again':
      return { ...checked, suspectPrice: seen.price };
    case 'record-as-unsure':
      return withEntry(checked, { ...seen, sure: false, availability: null }, reading.pick, occasion);
    case null:
      return withEntry(withRetrial(checked, seen, via), seen, reading.pick, occasion);
  }
}

/** An address may turn out to lead to an offer that is watched already. That watch takes its tags, notes and alert. */
async function joinsAnother(watch: Watch, reading: Reading): Promise<boolean> {
  const other = watch.pageName === null && !watch.summary.latest ? await findWatch(reading) : undefined;
  if (!other || other.pageName === null) return false;
  await removeWatches([watch.id]);
  await saveWatch(mergeWatch(other, watch));
  return true;
}

/**
 * Stores what was found: the history entry, the alerts and the watch's state, together or not at all.
 * Returns nothing for a watch that has been removed meanwhile, or has joined another.
 */
export function record(id: string, { outcome, reading }: Finding, occasion: Occasion): Promise<Watch | undefined> {
  return atomically(async () => {
    const stored = await getWatch(id);
    if (!stored || (reading && (await joinsAnother(stored, reading)))) return undefined;
    if (reading && isObservation(outcome)) return saveWatch(await withReading(stored, reading, outcome, occasion));
    const watch = reading ? withDetails(stored, reading) : stored;
    const lastCheck = { at: occasion.at, outcome };
    const isCheck = occasion.via === 'fetch' || occasion.via === 'tab';
    return saveWatch(isCheck ? { ...watch, lastCheck, failures: watch.failures + 1 } : watch);
  });
}
