import { paceOf } from '@/lib/storage/sites';
import { awaitTurn, paced, siteOf, waitsUntil } from '../checks/pace';
import { productOutcome } from './loaded';
import type { Loaded } from './walk';

/** The requests of one job, each in its site's turn. Both functions throw once the job has been stopped. */
export interface Polite {
  signal: AbortSignal;
  /** Resolves to whether the next request may be made: the shop may have asked us to stay away. */
  mayAsk(): Promise<boolean>;
  ask(request: () => Promise<Loaded>): Promise<Loaded>;
}

/** For a job whose site's turn has come for its first request. */
export function politeTo(url: string, signal: AbortSignal): Polite {
  const site = siteOf(url);
  let hasTurn = true;
  async function mayAsk(): Promise<boolean> {
    if (!hasTurn) await awaitTurn(site);
    hasTurn = true;
    const pace = await paceOf(site);
    signal.throwIfAborted();
    return waitsUntil(pace, Date.now()) <= Date.now();
  }
  async function ask(request: () => Promise<Loaded>): Promise<Loaded> {
    if (!(await mayAsk())) return { outcome: 'blocked' };
    hasTurn = false;
    const { loaded } = await paced(site, async () => {
      const loaded = await request().catch((): Loaded => ({ outcome: 'error' }));
      return { ...loaded, outcome: productOutcome(loaded.outcome), loaded };
    });
    signal.throwIfAborted();
    return loaded;
  }
  return { signal, mayAsk, ask };
}
