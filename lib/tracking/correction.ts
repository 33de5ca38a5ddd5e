import { sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import type { Reading } from '@/lib/core/reading';
import { DAY } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import { changeHistory, historyOf } from '@/lib/storage/history';

/** An entry that began before this may have been right for most of its time. */
const SURELY_MISREAD = 7 * DAY;

/** The entries at the end of a history that hold the price which the user has just called wrong. */
function endingIn(history: Observation[], wrong: Observation): Observation[] {
  const isWrong = ({ price, sure }: Observation): boolean => !sure || (wrong.sure && sameMoney(price, wrong.price));
  const start = history.findLastIndex((entry) => entry.price && !isWrong(entry)) + 1;
  return history.slice(start).filter(({ price }) => price);
}

/** Takes back what a corrected price replaces. Old entries stay, as unsure ones, so that they count for nothing. */
export async function takeBackMisread({ id, check, summary }: Watch, corrected: Reading, now: number): Promise<void> {
  const shown = check.state === 'confirming' ? check.seen : summary.latest;
  if (!shown?.price || (shown.sure && sameMoney(shown.price, corrected.price?.value ?? null))) return;
  const misread = endingIn(await historyOf(id), shown);
  const doubted = misread
    .filter(({ firstAt }) => now - firstAt > SURELY_MISREAD)
    .map((old) => ({ ...old, sure: false }));
  if (misread.length > 0) await changeHistory(id, misread, doubted);
}
