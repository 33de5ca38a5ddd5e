import { t } from '@/lib/browser/strings';
import type { Traits } from '@/lib/core/pick';
import type { Watch } from '@/lib/core/watch';

/** Which one of its page's prices a watch follows: its size and colour, the row that it was picked in, or "Before tax". */
export function optionNameOf({ variant, pick, period }: Pick<Watch, 'variant' | 'pick' | 'period'>): string | null {
  const { rows, kinds = [] }: Traits = pick && 'locators' in pick ? pick : {};
  const chosen = rows?.some(({ isOption }) => isOption) ? null : variant;
  const named = rows?.flatMap(({ section, names }) => [section, ...names]);
  // A plan's "a month" is no instalment.
  const called = kinds.filter((kind) => !(period && kind === 'instalment')).map((kind) => t(`priceKind_${kind}`));
  return [...new Set([chosen, ...(named ?? called)])].filter(Boolean).join(' · ') || null;
}
