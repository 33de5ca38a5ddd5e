import { sameMoney } from '@/lib/core/money/money';
import type { Price, Reading } from '@/lib/core/reading';

export interface PriceLists {
  /** What an unsure price could be, the likeliest first. */
  choices: Price[];
  /** Plans, editions and the like, each with its own Watch. */
  named: Reading[];
  /** The page has no one price to ask about, since its likeliest is one of the named. */
  isOnlyNamed: boolean;
}

/** Puts each amount in one list. Its name serves best, unless a watch of the whole page waits for its price to be settled. */
export function priceListsOf({ price, sure, rivals }: Reading, named: Reading[], isWatched: boolean): PriceLists {
  const choices = price && !sure ? [price, ...rivals] : [];
  const isAmong = (amount: Price | null | undefined, others: (Price | null)[]): boolean =>
    others.some((other) => amount && other && sameMoney(amount.value, other.value));
  if (isWatched) return { choices, named: named.filter((each) => !isAmong(each.price, choices)), isOnlyNamed: false };
  const namedPrices = named.map((each) => each.price);
  const unnamed = choices.filter((choice) => !isAmong(choice, namedPrices));
  return { choices: unnamed, named, isOnlyNamed: isAmong(choices[0], namedPrices) };
}
