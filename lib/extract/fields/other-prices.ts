import { commonAncestor } from '../dom/boxes';
import { CUE } from '../dom/cues';
import { isFormer, isPlainPrice, isRegular, type Shown } from '../dom/shown';
import { isMarkedChosen } from '../options/marks';

/** A class such as "regular" or "price-list-price" says nothing where the price has it too. */
function isNextRow({ box, close, isStruck, wording }: Shown, price: Shown): boolean {
  const isCalledSo = isStruck || wording.leading & (CUE.former | CUE.regular | CUE.price);
  return !isCalledSo && box.className === price.box.className && close === price.close;
}

/** It stands closer to another offer's price, such as a bundle's. */
function isAnothers(former: Shown, price: Shown): boolean {
  const closeness = (other: Shown): number => commonAncestor(former.box, other.box).depth;
  return price.higher.some(
    (other) => former.lower.includes(other) && isPlainPrice(other) && closeness(other) > closeness(price),
  );
}

/** The higher, former price in the same block as the price. */
export function listPriceBeside(price: Shown): Shown | undefined {
  const higher = price.higher.filter(
    (other) => !other.wording.measure && !isNextRow(other, price) && !isAnothers(other, price),
  );
  // A class such as "list" is on a list of perks too: "Free on orders over $49".
  const isListPrice = (other: Shown): boolean => isRegular(other) && !(other.wording.leading & CUE.shipping);
  return higher.find(({ isStruck }) => isStruck) ?? higher.find(isFormer) ?? higher.find(isListPrice);
}

/** Each size's button may have a unit price of its own. */
function isOfOtherOption({ box }: Shown, price: Shown): boolean {
  const option = box.element.closest('label,button,[role=radio]');
  return (
    !!option && !option.contains(price.box.element) && !isMarkedChosen([option, ...option.querySelectorAll('input')])
  );
}

export function unitPriceBeside(price: Shown, amounts: Shown[]): Shown | undefined {
  // A pack of exactly one kilogram costs the same as its unit price, and so is neither higher nor lower.
  const next = amounts.find(({ previous, amount }) => previous === price && amount.position <= price.amount.last + 2);
  return [next, ...price.lower, ...price.higher].find(
    (other) => other?.wording.measure && !other.isStruck && !isOfOtherOption(other, price),
  );
}
