import { countingFrom, judge } from '@/lib/alerts/judge';
import { afterSeeingStock } from '@/lib/alerts/stock';
import { routeNews } from '@/lib/comparison/alerts/route';
import { withPackAndShipping } from '@/lib/comparison/from-reading';
import { fellWithPack } from '@/lib/comparison/packs/shrink';
import { methodOf } from '@/lib/core/check-access';
import { summarize } from '@/lib/core/history';
import { mergeWatch } from '@/lib/core/merge';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';
import { atomically } from '@/lib/storage/database';
import { addObservation } from '@/lib/storage/history';
import { adoptSeen } from '@/lib/storage/seen';
import { settings } from '@/lib/storage/settings';
import { paceOf } from '@/lib/storage/sites';
import { dropWatch, findWatch, getWatch, saveWatch } from '@/lib/storage/watches';
import { siteOf, waitsUntil } from '../checks/pace';
import type { Finding } from '../finding';
import { afterCheck } from './after-check';
import { afterSight } from './after-sight';
import { withListedPrice } from './listed-price';
import type { Occasion, Step } from './step';
import { explained, tellOfStall, worthTelling } from './tell';

/** Whether a background check would run now, and worked the last time. */
async function canCheck(watch: Watch, now: number): Promise<boolean> {
  const { allowed, paused, failures, choice, url } = watch;
  if (!allowed || paused || failures > 0 || choice === 'unknown' || !methodOf(watch)) return false;
  return !(await settings.get()).paused && waitsUntil(await paceOf(siteOf(url)), now) <= now;
}

async function stepFor(watch: Watch, finding: Finding, occasion: Occasion): Promise<Step> {
  switch (occasion.via) {
    case 'click':
    case 'visit': {
      const seen = afterSeeingStock(watch, finding.reading?.fields.availability?.value);
      return afterSight(seen, finding, occasion, await canCheck(watch, occasion.at));
    }
    default:
      return afterCheck(watch, finding, occasion);
  }
}

/** Adds a step's entry to the history, and raises its alerts. */
async function withEntry(step: Step, finding: Finding, occasion: Occasion): Promise<Watch> {
  const { watch, entry, priceBreak, caveat = finding.caveat } = step;
  const { reading } = finding;
  if (!entry) return watch;
  const { news, memory } = judge(watch, entry, reading);
  // What the user saw before they watched it starts the history, and is no news.
  const past = watch.summary.latest ? watch.summary : summarize(await adoptSeen(watch));
  const summary = await addObservation({ ...watch, summary: past }, entry);
  const recorded = {
    ...watch,
    summary,
    listed: null,
    alertMemory: priceBreak ? countingFrom(memory, watch.rule, entry) : memory,
  };
  const { at } = occasion;
  const isInDoubt = priceBreak === 'maybe-other' || (reading?.sure && !entry.sure);
  const after = reading && !isInDoubt ? await withPackAndShipping(recorded, reading, at) : recorded;
  const anyBreak = priceBreak ?? (fellWithPack(watch, after) ? 'smaller-pack' : undefined);
  const told = worthTelling(news, anyBreak, occasion).map((item) => explained(item, caveat));
  return routeNews({ before: watch, after, news: told, hasBreak: anyBreak !== undefined, at });
}

/** An address may turn out to lead to an offer that is watched already. That watch takes its tags, notes and alert. */
async function joinsAnother(watch: Watch, reading: Reading): Promise<boolean> {
  const other = watch.pageName === null && !watch.summary.latest ? await findWatch(reading) : undefined;
  if (!other || other.pageName === null) return false;
  await dropWatch(watch.id);
  await saveWatch(mergeWatch(other, watch));
  return true;
}

/**
 * The one way in for every click, visit and check. It stores the history entry, the alerts and the watch's state,
 * together or not at all. Returns nothing for a watch that has been deleted meanwhile, or has joined another.
 */
export function ingest(id: string, finding: Finding, occasion: Occasion): Promise<Watch | undefined> {
  return atomically(async () => {
    const stored = await getWatch(id);
    if (!stored || (finding.reading && (await joinsAnother(stored, finding.reading)))) return undefined;
    const step = await stepFor(await withListedPrice(stored, occasion), finding, occasion);
    if (step.stall) await tellOfStall(step.watch, step.stall, occasion.at);
    return saveWatch(await withEntry(step, finding, occasion));
  });
}
