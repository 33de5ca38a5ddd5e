import { updateDesktop } from './desktop';
import { deliverAlerts } from './outbox';

/** Passes stored alerts on to the user. It waits for the desktop alone, so a slow endpoint holds nothing up. */
export function announce(): Promise<void> {
  void deliverAlerts();
  return updateDesktop();
}
