import { observationOf, showsTheSame } from './entries';
import { lastKnown } from './history';
import { rowNameIn } from './named-price';
import { offerOf } from './offer';
import type { Reading } from './reading';
import { matchOffer } from './same-offer';
import type { Watch } from './watch';

/** Whether the page before the user shows the watched offer. They may have chosen any option on it. */
export function showsWatch(watch: Watch, reading: Reading): boolean {
  const shown = offerOf(reading);
  const match = matchOffer(watch, shown);
  if (match !== 'unproven' || watch.choice === 'named') return match === 'same';
  // The watch has no options on record, and the page names some. It loads with one of its sizes chosen, but with none of its plans or flights.
  const isRow = rowNameIn(shown.options) !== undefined;
  if (isRow && watch.pick) return false;
  if (!reading.wasTouched && !isRow) return watch.choice === 'as-loaded';
  const last = lastKnown(watch.summary);
  return last !== null && showsTheSame(last, observationOf(watch.id, reading, 0));
}
