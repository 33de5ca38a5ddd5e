import { stayAwake } from '@/lib/browser/stay-awake';
import { round } from '@/lib/storage/round';
import { updateBadge } from './badge';
import { notifyDesktop } from './desktop';
import { deliverAlerts } from './outbox';

/** Passes stored alerts on to the user. It waits for the badge alone, so a slow server holds nothing up. */
export function announce(): Promise<void> {
  void stayAwake(Promise.all([notifyDesktop(), deliverAlerts()]));
  return updateBadge();
}

/** Says whether checks are running. A round of them gives a few alerts as they come, and the rest when it ends. */
export async function noteChecks(isUnderWay: boolean): Promise<void> {
  if ((await round.get()).isUnderWay === isUnderWay) return;
  await round.update({ isUnderWay, ...(isUnderWay && { told: {} }) });
  if (!isUnderWay) await announce();
}
