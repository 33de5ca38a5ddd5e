import { observationOf, showsTheSame } from './entries';
import { lastKnown } from './history';
import { offerOf } from './offer';
import type { Reading } from './reading';
import { matchOffer } from './same-offer';
import type { Watch } from './watch';

/** Whether the page before the user shows the watched offer. They may have chosen any option on it. */
export function showsWatch(watch: Watch, reading: Reading): boolean {
  const match = matchOffer(watch, offerOf(reading));
  if (match !== 'unproven' || watch.choice === 'named') return match === 'same';
  // The watch has no options on record, and the page names some.
  if (!reading.wasTouched) return watch.choice === 'as-loaded';
  const last = lastKnown(watch.summary);
  return last !== null && showsTheSame(last, observationOf(watch.id, reading, 0));
}
