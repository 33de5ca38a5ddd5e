import type { Watch } from './watch';

/** Which one of its page's offers a watch follows: its size and colour, or the row that its price was picked in. */
export function optionNameOf({ variant, pick }: Pick<Watch, 'variant' | 'pick'>): string | null {
  const rows = pick && 'locators' in pick ? pick.rows : undefined;
  return variant ?? rows?.flatMap(({ names }) => names).join(' · ') ?? null;
}
