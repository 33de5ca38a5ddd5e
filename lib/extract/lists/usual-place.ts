// "€1,600 a month", then "€1,750" that only a style sheet strikes: alone, the row reads as a price and an instalment.
import { compareAmounts } from '@/lib/core/money/money';
import type { Amount } from '../dom/amounts';
import { wordsNear } from '../dom/boxes';
import type { Page } from '../dom/page';
import { wordingOf } from '../dom/wording';
import { priceIn, type ShownPrice } from '../rank/price-in';
import { markupOf } from './asides';

function cuesOf(page: Page, amount: Amount): number {
  const { leading, attached } = wordingOf(page, amount);
  return leading | attached;
}

/** Equal for amounts that are marked up, named and worded alike. */
function lookOf(page: Page, amount: Amount): string {
  return [markupOf(page, amount), wordsNear(page.boxes.of(amount.element), 2), cuesOf(page, amount)].join();
}

/** Where a row has a lower amount that looks as most rows' prices do, a bare one in an odd place is its former price. */
export function inUsualPlace(page: Page, prices: (ShownPrice | null)[], amounts: Amount[][]): (ShownPrice | null)[] {
  const looks = prices.map((shown) => shown && lookOf(page, shown.amount));
  const [usual] = [...Map.groupBy(looks, (look) => look)].find(([, rows]) => rows.length > prices.length / 2) ?? [];
  if (!usual) return prices;
  const usualIn = (row: number): Amount[] => (amounts[row] ?? []).filter((amount) => lookOf(page, amount) === usual);
  const model = looks.indexOf(usual);
  if (usualIn(model).length > 1) return prices;

  return prices.map((shown, row) => {
    if (!shown || shown.listPrice || looks[row] === usual || cuesOf(page, shown.amount) !== 0) return shown;
    const [own, second] = usualIn(row);
    const isLower = own && !second && !page.isHidden(own.element) && compareAmounts(own.value, shown.amount.value) < 0;
    const lower = isLower ? priceIn(page, own.element) : null;
    return lower && lower.amount === own ? { ...lower, listPrice: shown.price } : shown;
  });
}
