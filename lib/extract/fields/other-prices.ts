import { compareAmounts } from '@/lib/core/money/money';
import { isFormer, isRegular, neighboursOf, type Shown } from '../rank/amount-features';

/** The higher, former price in the same block as the price. */
export function listPriceBeside(shown: Shown[], order: number): Shown | undefined {
  const { value } = (shown[order] as Shown).amount;
  const higher = neighboursOf(shown, order).filter(
    ({ amount, wording }) => compareAmounts(amount.value, value) > 0 && !wording.measure,
  );
  return higher.find(({ isStruck }) => isStruck) ?? higher.find(isFormer) ?? higher.find(isRegular);
}

export function unitPriceBeside(shown: Shown[], order: number): Shown | undefined {
  return neighboursOf(shown, order).find(({ wording, isStruck }) => wording.measure && !isStruck);
}
