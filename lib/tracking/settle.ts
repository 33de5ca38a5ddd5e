import { browser } from 'wxt/browser';
import { settleReadings } from '@/lib/comparison/alerts/settle';

const HOLD_ALARM = 'held-news';

/** Judges products and baskets on the latest readings. Returns whether there are alerts to announce or checks to run. */
export async function settle(): Promise<boolean> {
  const { hasWork, heldUntil } = await settleReadings(Date.now());
  if (heldUntil !== null) await browser.alarms.create(HOLD_ALARM, { when: heldUntil });
  return hasWork;
}
