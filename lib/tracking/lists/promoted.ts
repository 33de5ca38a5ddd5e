// A seller who pays for the top of the list moves their row among the adverts, often as they cut its price.
import { withoutRepeats } from '@/lib/core/list-watch/identity';
import { recognise } from '@/lib/core/list-watch/recognise';
import type { KnownRow, Sighting } from '@/lib/core/list-watch/row';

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
