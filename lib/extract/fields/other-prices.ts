import { isFormer, isRegular, type Shown } from '../dom/shown';

/** The higher, former price in the same block as the price. */
export function listPriceBeside(price: Shown): Shown | undefined {
  const higher = price.higher.filter(({ wording }) => !wording.measure);
  return higher.find(({ isStruck }) => isStruck) ?? higher.find(isFormer) ?? higher.find(isRegular);
}

export function unitPriceBeside(price: Shown, amounts: Shown[]): Shown | undefined {
  // A pack of exactly one kilogram costs the same as its unit price, and so is neither higher nor lower.
  const next = amounts.find(({ previous, amount }) => previous === price && amount.position <= price.amount.last + 2);
  return [next, ...price.lower, ...price.higher].find((other) => other?.wording.measure && !other.isStruck);
}
