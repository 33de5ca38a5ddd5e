import { isSign, scanAmounts } from '@/lib/core/money/scan';
import { MAYBE_MONEY } from '../dom/amounts';
import type { Block } from './blocks';
import { sampleOf } from './siblings';

const LONGEST_PRICE = 40;

export function showsPrice(block: Block): boolean {
  // A price stands near a card's end more often than near its start.
  if (block.characters > LONGEST_PRICE) return block.children.findLast(showsPrice) !== undefined;
  const text = block.element.textContent ?? '';
  return MAYBE_MONEY.test(text) && (isSign(text.trim()) || scanAmounts(text).some((amount) => amount.currencies));
}

/** Whether records show prices. Two of three decide, so the third is often not read. */
export function showPrices(records: Block[][]): boolean {
  const sample = sampleOf(records, 3);
  const isPriced = (index: number): boolean => sample[index]?.some(showsPrice) ?? false;
  return isPriced(0) ? isPriced(1) || isPriced(2) : isPriced(1) && isPriced(2);
}
