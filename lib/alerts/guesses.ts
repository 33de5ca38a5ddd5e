import type { AlertMemory } from '@/lib/core/alert-rule';
import { sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import type { Reading } from '@/lib/core/reading';
import type { Summary } from '@/lib/core/summary';
import { DAY } from '@/lib/core/time';

/** After this, the same unsure price may be the next sale's. */
const REMEMBERED_FOR = 7 * DAY;

/**
 * Whether to say of an unsure price that the price may have changed. That is said once until a price is sure again,
 * and a page that flips between the two does not have it said of the same price at each flip.
 */
export function judgeGuess(
  memory: AlertMemory,
  { price, lastAt: at }: Observation,
): { isNews: boolean; memory: AlertMemory } {
  if (memory.saidMaybe || !price) return { isNews: false, memory };
  const recent = memory.guesses.filter((guess) => Math.abs(at - guess.at) < REMEMBERED_FOR);
  if (recent.some((guess) => sameMoney(guess.price, price))) return { isNews: false, memory };
  return { isNews: true, memory: { ...memory, saidMaybe: true, guesses: [...recent, { price, at }] } };
}

/** Whether the page shows the last price as plainly as ever, and the lower amount only with words of its own. */
export function stillShowsLastPrice({ lastSure }: Summary, reading: Reading | null): boolean {
  if (!reading?.price?.context) return false;
  // Beside a member's price, everyone else's is often called the regular or the former one.
  const isForMembers = reading.price.roles?.[0] === 'member';
  return reading.rivals.some(
    ({ value, element, context, roles }) =>
      element && (isForMembers || !(context || roles?.length)) && sameMoney(value, lastSure?.price ?? null),
  );
}
