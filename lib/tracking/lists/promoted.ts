// A seller who pays for the top of the list moves their row among the adverts, often as they cut its price.
import { withoutRepeats } from '@/lib/core/list-watch/identity';
import { recognise } from '@/lib/core/list-watch/recognise';
import type { KnownRow, Sighting } from '@/lib/core/list-watch/row';
import { type Baseline, type Step, seeAgain } from './row-history';

/** The rows among `unlisted` that now stand only as adverts, each with its advert. */
export function promotedAmong(unlisted: KnownRow[], known: KnownRow[], shown: Sighting[]): Map<KnownRow, Sighting> {
  if (shown.length === 0) return new Map();
  const [adverts, absent] = [withoutRepeats(shown), new Set(unlisted)];
  const pairs = recognise(adverts, known).flatMap((row, place): [KnownRow, Sighting][] => {
    const advert = adverts[place];
    return row && advert && absent.has(row) ? [[row, advert]] : [];
  });
  return new Map(pairs);
}

/** Under another address an advert may be for another of the row's sizes, and only shows that the row has not gone. */
export function seeAsAdvert(row: KnownRow, advert: Sighting, baseline: Baseline, at: number): Step {
  const isOwn = row.url !== null && advert.url === row.url;
  return isOwn ? seeAgain(row, advert, baseline, at) : { row: { ...row, state: 'listed' }, change: null };
}
