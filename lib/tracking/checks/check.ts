import { announce } from '@/lib/alerts/announce';
import { sayVisitsOnly } from '@/lib/alerts/desktop';
import { isActionUrl } from '@/lib/core/offer';
import type { Watch } from '@/lib/core/watch';
import { logActivity } from '@/lib/storage/activity';
import { atomically } from '@/lib/storage/database';
import { getWatch, updateWatches, watchesAtShop } from '@/lib/storage/watches';
import { type Finding, failure } from '../finding';
import { record } from '../record';
import { lookByFetch } from './by-fetch';
import { lookByTab } from './by-tab';
import { examine, type Verdict } from './method';
import { awaitTurn, paced, siteOf } from './pace';

const LOOKS = { fetch: lookByFetch, tab: lookByTab };

type Look = (via: Verdict['via'], watch: Watch) => Promise<Finding>;

async function verdictOn(watch: Watch, look: Look): Promise<Verdict> {
  if (isActionUrl(watch.url)) return { via: 'fetch', finding: failure('no-price'), change: { method: 'visits' } };
  if (!watch.confirmed) {
    // This reading only confirms the address. Its price is a stranger's, which the user's own might differ from.
    const finding = await look('fetch', watch);
    if (!finding.reading) return { via: 'fetch', finding };
  }
  const confirmed = { ...watch, confirmed: true };
  const shopNeedsTab =
    watch.method === 'untried' && (await watchesAtShop(watch.shop)).some(({ method }) => method === 'tab');
  return examine(confirmed, (via) => look(via, confirmed), shopNeedsTab, Date.now());
}

/** Stores a verdict, unless a click or a visit has told us more while the check ran. */
function conclude(watch: Watch, verdict: Verdict, durationMs: number): Promise<Watch | undefined> {
  const { via, finding, change, startsAfresh } = verdict;
  const at = Date.now();
  return atomically(async () => {
    const current = await getWatch(watch.id);
    if (!current || current.lastCheck?.at !== watch.lastCheck?.at) return undefined;
    const requestedAt = current.requestedAt === watch.requestedAt ? null : current.requestedAt;
    await updateWatches([watch.id], () => ({ ...change, requestedAt }));
    const source = finding.reading?.price?.source ?? null;
    await logActivity({ at, shop: watch.shop, watchId: watch.id, via, source, outcome: finding.outcome, durationMs });
    return record(watch.id, finding, { via, at, startsAfresh });
  });
}

/** Checks one watch, whose site's turn it is. Nothing is stored before the end, so a check that is cut short just runs again. */
export async function check(watch: Watch): Promise<void> {
  const site = siteOf(watch.url);
  let requests = 0;
  let durationMs = 0;
  const verdict = await verdictOn(watch, async (via, subject) => {
    if (requests++ > 0) await awaitTurn(site);
    const start = Date.now();
    const look = await paced(site, () => LOOKS[via](subject).catch(() => failure('error')));
    durationMs += Date.now() - start;
    return look;
  });
  const checked = await conclude(watch, verdict, durationMs);
  if (checked?.method === 'visits' && watch.method !== 'visits') await sayVisitsOnly(checked);
  if (checked && hasNews(watch, checked)) await announce();
}

// Every alert comes with a change of price, stock or memory. Most checks bring none, and need not read the alerts.
function hasNews(before: Watch, after: Watch): boolean {
  const gist = ({ summary, alertMemory }: Watch): string => JSON.stringify([summary.latest?.firstAt, alertMemory]);
  return gist(before) !== gist(after);
}
