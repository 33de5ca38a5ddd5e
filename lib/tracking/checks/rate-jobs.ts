import { isSiteAllowed } from '@/lib/browser/sites';
import { ECB_RATES_URL, parseDailyRates } from '@/lib/comparison/rates';
import { HOUR, SECOND } from '@/lib/core/time';
import { rateFeed, terms } from '@/lib/storage/comparison';
import { atomically } from '@/lib/storage/database';
import type { Job, JobSource } from './job';

const JOB_ID = 'exchange-rates';
/** The bank publishes once each working day. */
const INTERVAL = 12 * HOUR;
const RETRY = HOUR;
const PATIENCE = 20 * SECOND;

async function download(signal: AbortSignal): Promise<string> {
  const limit = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE)]);
  const response = await fetch(ECB_RATES_URL, {
    credentials: 'omit',
    redirect: 'error',
    cache: 'no-store',
    signal: limit,
  });
  return response.ok ? response.text() : '';
}

/** A failed try keeps the last rates, whose date says how old they are. */
async function refresh(signal: AbortSignal): Promise<void> {
  const dailyRates = parseDailyRates(await download(signal).catch(() => ''));
  await atomically(async () => {
    if (!(await rateFeed.get()).isOn) return;
    await rateFeed.update({ triedAt: Date.now(), hasFailed: !dailyRates });
    if (dailyRates) await terms.update({ dailyRates });
  });
}

async function jobsAt(now: number): Promise<Job[]> {
  const { isOn, triedAt, hasFailed } = await rateFeed.get();
  if (!isOn) return [];
  const allowed = await isSiteAllowed(ECB_RATES_URL);
  // A try in the future means that the clock was set back.
  const due = triedAt > now ? now : triedAt + (hasFailed ? RETRY : INTERVAL);
  const putOff = (): Promise<unknown> => rateFeed.update({ triedAt: now, hasFailed: true });
  return [
    { id: JOB_ID, url: ECB_RATES_URL, due: allowed ? due : null, allowed, awaitedSince: null, run: refresh, putOff },
  ];
}

export const rateJobs: JobSource = {
  all: jobsAt,
  one: async (id, now) => (id === JOB_ID ? (await jobsAt(now))[0] : undefined),
};
