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

/** The page has a buy button or a word on stock, and its rows have none of their own, as plans and editions do. */
function sellsOneThing({ fields }: Reading, named: Reading[]): boolean {
  return fields.availability !== undefined && !named.some((row) => row.fields.availability || row.price?.period);
}

/** The page shows its price nowhere but in one of several rows. */
export const isOnlyInRow = ({ row }: Reading): boolean => row !== undefined && !row.listedPrices;

/** Puts each amount in one list: among the choices where the page has one price to settle, and else under its name. */
export function priceListsOf(reading: Reading, named: Reading[], isWatched: boolean): PriceLists {
  const { price, sure, rivals, hasMarkupPrice } = reading;
  const choices = price && !sure ? [price, ...rivals] : [];
  const isAmong = (amount: Price | null | undefined, others: (Price | null)[]): boolean =>
    others.some((other) => amount && other && sameMoney(amount.value, other.value));
  if (isWatched || sellsOneThing(reading, named)) {
    const rest = named.filter((each) => !isAmong(each.price, choices));
    // Where one thing is sold, one row left over is a remark on its price, such as an instalment.
    return { choices, named: rest.length === 1 && sellsOneThing(reading, named) ? [] : rest, isOnlyNamed: false };
  }
  const namedPrices = named.map((each) => each.price);
  const unnamed = choices.filter((choice) => !isAmong(choice, namedPrices));
  // The first of a hotel's rooms is no more its price than the others, and a watch without its name could not follow it.
  const isFirstRow =
    !hasMarkupPrice && isOnlyInRow(reading) && namedPrices.some((each) => each?.element === price?.element);
  return { choices: unnamed, named, isOnlyNamed: isFirstRow || isAmong(choices[0], namedPrices) };
}
