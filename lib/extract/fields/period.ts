import { A_LETTER } from '@/lib/core/letters';
import type { Period } from '@/lib/core/values';
import { EACH, PERIOD_ADVERBS, PERIOD_NOUNS } from '../data/periods';
import type { Amount } from '../dom/amounts';
import type { Wording } from '../dom/wording';

/** Of the scripts that put spaces between words. */
const LETTER = 'a-z\\u00df-\\u052f';

// "/month", "per user per year", "USD / seat / mo", "monthly". Further off, it is another sentence's.
const PATTERNS = Object.entries(PERIOD_NOUNS).map(([period, nouns]) => {
  const said = `(?:[/／]\\s?|(?<![${LETTER}])(?:${EACH})\\s)(?:${nouns})|(?<![${LETTER}])(?:${PERIOD_ADVERBS[period as Period]})`;
  return [period as Period, new RegExp(`^([${LETTER}\\s/*(]{0,16}?)(?:${said})(?![${LETTER}])`)] as const;
});

/** How often an amount is paid, by the words right after it. The nearest counts: "/month billed yearly" is a month. */
export function periodIn(after: string): Period | undefined {
  if (!A_LETTER.test(after)) return undefined;
  const found = PATTERNS.flatMap(([period, pattern]) => {
    const distance = pattern.exec(after.toLowerCase())?.[1]?.length;
    return distance === undefined ? [] : { period, distance };
  });
  return found.sort((a, b) => a.distance - b.distance)[0]?.period;
}

const ONLY_PERIOD = new RegExp(`^(?:(?:${EACH}) |\\S+$)`, 'i');
/** As "Weekly special" does, and "monthly rent" or "USD / month" does not. */
const OPENS_A_LINE = /^[A-ZÀ-Þ](?![A-Z]{2}\b)/;

/** An amount's period. Words in an element of their own may be a badge. */
export function periodOf({ amount, wording: { after } }: { amount: Amount; wording: Wording }): Period | undefined {
  return amount.after || ONLY_PERIOD.test(after) || !OPENS_A_LINE.test(after) ? periodIn(after) : undefined;
}
