import { sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import type { Reading } from '@/lib/core/reading';
import { sameStock } from '@/lib/core/summary';
import { MINUTE } from '@/lib/core/time';
import type { Source } from '@/lib/core/values';
import type { Watch } from '@/lib/core/watch';
import { type Finding, failure, isObservation, observationOf } from '../finding';

/** What a check concludes. */
export interface Verdict {
  via: 'fetch' | 'tab';
  finding: Finding;
  change?: Partial<Pick<Watch, 'method' | 'otherOptionPrice'>>;
  /** The price differs from the last for a reason that we cannot tell, so it is no news. */
  startsAfresh?: boolean;
}

type Looker = (via: Verdict['via']) => Promise<Finding>;

/** A price is taken not to have changed this soon after the user saw it. */
const JUST_SEEN = 30 * MINUTE;
const PUBLISHED: (Source | null)[] = ['json-ld', 'microdata', 'rdfa', 'open-graph', 'embedded'];

function wasUnreachable({ outcome }: Finding): boolean {
  return outcome === 'blocked' || outcome === 'offline' || outcome === 'error';
}

function isSure({ outcome }: Finding): boolean {
  return outcome === 'price' || outcome === 'sold-out';
}

function agrees(live: Observation, reading: Reading | null): boolean {
  if (!reading) return false;
  const seen = observationOf(live.watchId, reading, live.lastAt);
  return seen.sure && sameStock(seen, live) && seen.isRange === live.isRange && sameMoney(seen.price, live.price);
}

function found(via: Verdict['via'], finding: Finding): Verdict {
  return { via, finding, change: { method: via, otherOptionPrice: null } };
}

/** With no live reading to compare: a fetch, and a tab where that finds no sure price. */
async function fetchThenTab(look: Looker): Promise<Verdict> {
  const fetched = await look('fetch');
  if (isSure(fetched)) return found('fetch', fetched);
  if (wasUnreachable(fetched) || fetched.outcome === 'gone') return { via: 'fetch', finding: fetched };
  const shown = await look('tab');
  if (fetched.outcome === 'unsure' && !isSure(shown)) return found('fetch', fetched);
  return isObservation(shown.outcome) ? found('tab', shown) : { via: 'tab', finding: shown };
}

/** Finds the way that reads what the user saw. */
async function compareWithLive(watch: Watch, live: Observation, look: Looker, now: number): Promise<Verdict> {
  const fetched = await look('fetch');
  if (agrees(live, fetched.reading) && fetched.reading?.pick !== 'missing') return found('fetch', fetched);
  if (wasUnreachable(fetched)) return { via: 'fetch', finding: fetched };
  const shown = await look('tab');
  if (agrees(live, shown.reading)) return found('tab', shown);
  if (wasUnreachable(shown)) return { via: 'tab', finding: shown };

  // Neither agrees: the offer has changed since, or the user had chosen an option that the address does not hold.
  const isRecent = watch.method === 'visits' || now - live.lastAt < JUST_SEEN;
  if (shown.reading && isSure(shown)) {
    const seen = observationOf(watch.id, shown.reading, now);
    const hasChanged = PUBLISHED.includes(live.source) && seen.source === live.source && sameStock(seen, live);
    const verdict = agrees(seen, fetched.reading) ? found('fetch', fetched) : found('tab', shown);
    if (hasChanged || !isRecent) return { ...verdict, startsAfresh: !hasChanged };
  }
  if (!isRecent) return { via: 'tab', finding: shown.outcome === 'unsure' ? failure('no-price') : shown };
  const otherOptionPrice = isSure(shown) ? (shown.reading?.price?.value ?? null) : null;
  return { via: 'tab', finding: failure('no-price'), change: { method: 'visits', otherOptionPrice } };
}

/** Looks at a confirmed watch's page in the ways that suit it. */
export async function examine(watch: Watch, look: Looker, shopNeedsTab: boolean, now: number): Promise<Verdict> {
  const { method, summary } = watch;
  const live = summary.latest?.sure ? summary.latest : summary.lastSure;
  if ((method === 'untried' || method === 'visits') && live) return compareWithLive(watch, live, look, now);
  if (method === 'tab' || (method === 'untried' && shopNeedsTab)) return found('tab', await look('tab'));
  return fetchThenTab(look);
}
