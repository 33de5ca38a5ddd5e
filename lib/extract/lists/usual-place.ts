// "€1,600 a month", then "€1,750" that only a style sheet strikes: alone, the row reads as a price and an instalment.
import { compareAmounts } from '@/lib/core/money/money';
import type { Amount } from '../dom/amounts';
import { wordsNear } from '../dom/boxes';
import { NAMED } from '../dom/names';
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

/**
 * Prefers the amount that looks as most rows' prices do to one in an odd place, if that is higher and has no words, as a former
 * price does, or lacks a currency's sign, as a rating does.
 */
export function inUsualPlace(page: Page, prices: (ShownPrice | null)[], amounts: Amount[][]): (ShownPrice | null)[] {
  const looks = prices.map((shown) => shown && lookOf(page, shown.amount));
  const [usual] = [...Map.groupBy(looks, (look) => look)].find(([, rows]) => rows.length > prices.length / 2) ?? [];
  if (!usual) return prices;
  const usualIn = (row: number): Amount[] => (amounts[row] ?? []).filter((amount) => lookOf(page, amount) === usual);
  const model = looks.indexOf(usual);
  if (usualIn(model).length > 1) return prices;
  const isRating = ({ currencies, element }: Amount): boolean =>
    !currencies && Boolean(prices[model]?.amount.currencies) && !(wordsNear(page.boxes.of(element), 2) & NAMED.price);

  return prices.map((shown, row) => {
    if (!shown || shown.listPrice || looks[row] === usual) return shown;
    const [amount, second] = usualIn(row);
    const found = amount && !second && !page.isHidden(amount.element) ? priceIn(page, amount.element) : null;
    const own = found?.amount === amount ? found : null;
    if (isRating(shown.amount)) return own;
    const isFormer = own && cuesOf(page, shown.amount) === 0 && compareAmounts(own.price, shown.price) < 0;
    return isFormer ? { ...own, listPrice: shown.price } : shown;
  });
}
