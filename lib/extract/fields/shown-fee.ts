import { A_WORD } from '@/lib/core/letters';
import { type Money, money } from '@/lib/core/money/money';
import { FREE } from '@/lib/core/money/parse';
import { CUE, cuesIn, isKnownPhrase } from '../dom/cues';
import type { Shown } from '../dom/shown';
import type { Evidence } from '../evidence';
import type { Ranked } from '../rank/ranking';

/** How many texts below the price its delivery line may stand. */
const NEARBY = 6;
const LONGEST_LINE = 80;

/** "$15 delivery" or "Shipping: $15". The sum from which delivery is free takes more words. */
function isFee({ wording: { before, after, leading, trailing } }: Shown): boolean {
  if (A_WORD.test(before)) return leading === CUE.shipping && isKnownPhrase(before) && !(trailing & CUE.shipping);
  return cuesIn(after.split(' ')[0] ?? '') === CUE.shipping;
}

function saysFreeDelivery(text: string): boolean {
  return (
    text.length <= LONGEST_LINE && cuesIn(text) === CUE.shipping && text.split(' ').some((word) => FREE.test(word))
  );
}

/** What the line under the price says that delivery costs, in the price's currency. */
export function shownFee({ page, amounts }: Evidence, { appearance }: Ranked, { currency }: Money): Money | undefined {
  if (!appearance) return undefined;
  const { last } = appearance.shown.amount;
  for (let position = last + 1; position <= last + NEARBY && position < page.texts.length; position++) {
    const shown = amounts.find(({ amount }) => amount.position === position);
    const isStated = shown ? isFee(shown) && !shown.isStruck : saysFreeDelivery(page.texts.strings[position] as string);
    if (isStated && !page.isHidden(page.texts.elementAt(position))) {
      return shown ? { ...shown.amount.value, currency } : money(0, 0, currency);
    }
  }
  return undefined;
}
