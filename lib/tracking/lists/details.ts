// A card may come to show another stay, term, size or grade of the same thing. Its other lines tell, in any language.
import { packsIn } from '@/lib/comparison/packs/parse';
import { MOST_DETAILS } from '@/lib/core/list-watch/limits';
import type { KnownRow, Sighting } from '@/lib/core/list-watch/row';
import { sameMoney } from '@/lib/core/money/money';

const DATE_IN_FIGURES = /\b(\d\d?)[./-](\d\d?)[./-](\d{4})\b|\b(\d{4})-(\d\d)-\d\d\b/;
/** Of time, guests, data, yearly mileage or doses. Packs have words of their own. */
const TERM =
  /\d[- ]?(?:month|year|night|week|monat|jahr|n[aä]cht|woche|mois|nuit|mes[ei]|noche|nott|maand|person|guest|gäste|adult|[GT][BO]\b|(?:km|miles) ?(?:\/|a |p)|was[bc]|lava)|^\d+ (?:days|tage|jours|días|giorni)$/i;

const wordingOf = (detail: string): string => detail.replace(/\d[\d.,]*/g, '#');

function onlyIn({ details = [] }: Sighting, other: Sighting): string[] {
  // Where the other's lines were cut off, a badge may only have pushed the last ones out.
  const compared = other.details?.length === MOST_DETAILS ? details.slice(0, MOST_DETAILS / 2) : details;
  return compared.filter((detail) => !other.details?.includes(detail));
}

/** The day of a journey lies ahead, whichever number is its month. An advert's own date changes when its price does. */
function isDateOfPosting(detail: string, at: number): boolean {
  const [date, first, second, year, isoYear, isoMonth] = DATE_IN_FIGURES.exec(detail) ?? [];
  const month = Number(isoMonth ?? Math.min(Number(first), Number(second)));
  return date !== undefined && Date.UTC(Number(year ?? isoYear), month - 1) <= at;
}

/** Most numbers that change in a row count its photos, offers or likes. */
function isRecount(before: string, now: string): boolean {
  const isOfOffer = TERM.test(before) || DATE_IN_FIGURES.test(before) || packsIn(before).length > 0;
  return wordingOf(before) === wordingOf(now) && !isOfOffer;
}

/** "Must go! Two seats" still says "Two seats". */
const holdsSentence = (text: string, sentence: string): boolean => text.split('! ').includes(sentence);

/** The rows in which a line has given way to another, unless such lines also change where the price does not. */
export function rewordedAmong(sightings: Sighting[], matches: (KnownRow | undefined)[], at: number): Set<Sighting> {
  const pairs = sightings.flatMap((seen, place) => (matches[place] ? { seen, known: matches[place] } : []));
  const steady = pairs.filter(({ seen, known }) => sameMoney(seen.price, known.price));
  const passing = new Set(
    steady.flatMap(({ seen, known }) => [...onlyIn(known, seen), ...onlyIn(seen, known)]).map(wordingOf),
  );
  const tells = (detail: string): boolean => !passing.has(wordingOf(detail)) && !isDateOfPosting(detail, at);
  const reworded = pairs.filter(({ seen, known }) => {
    const come = onlyIn(seen, known).filter(tells);
    return (
      come.length > 0 &&
      onlyIn(known, seen).some(
        (gone) => tells(gone) && !come.some((now) => isRecount(gone, now) || holdsSentence(now, gone)),
      )
    );
  });
  return new Set(reworded.map(({ seen }) => seen));
}
