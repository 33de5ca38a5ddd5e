import type { ReadHints } from '@/lib/domain/hints';
import { type Money, sameAmount } from '@/lib/money/money';
import type { Amount } from '@/lib/page/amounts';
import { refusalOf } from '@/lib/page/limits';
import { openPage, type Page } from '@/lib/page/page';
import { type SoleOffer, soleOffer } from '@/lib/readers/structured/sole-offer';
import { withCurrency } from '@/lib/readers/visible/currency';
import { firstPriceAfter } from '@/lib/readers/visible/first-price';
import { marketplaceOf } from '@/lib/readers/visible/marketplaces';
import { headingLike } from '@/lib/readers/visible/title';
import { mayBeProductPage } from './kind';

/** The price after a heading, if a second source bears it out. */
function vouchedPrice(
  page: Page,
  heading: Element | null | undefined,
  isVouched: (amount: Amount) => boolean,
  declared?: string | null,
): Money | null {
  const first = heading && firstPriceAfter(page, heading);
  return first && isVouched(first.amount) ? withCurrency(first.excerpt, first.amount, declared) : null;
}

function byMarkup(page: Page, { amount, name, types }: SoleOffer): Money | null {
  if (!mayBeProductPage(page.url, types)) return null;
  return vouchedPrice(page, headingLike(page, name), ({ value }) => sameAmount(value, amount), amount.currency);
}

function byMarketplace(page: Page): Money | null {
  const known = marketplaceOf(page.url);
  if (!known?.productPath.test(page.url.pathname)) return null;
  return vouchedPrice(page, page.document.querySelector(known.title), ({ element }) => !!element.closest(known.price));
}

/**
 * The sure price of a plain product page: the first one after its heading, where the markup states no other or a known
 * marketplace puts it there. It reads a few dozen texts, and gives null for any page that needs the whole reading.
 */
export function glance(document: Document, url: string, { picks, templates }: ReadHints = {}): Money | null {
  if (picks?.length || refusalOf(document)) return null;
  const page = openPage(document, url);
  const offer = soleOffer(page);
  if (offer) return byMarkup(page, offer);
  // Only markup comes before a shop's template.
  return offer === null || templates?.length ? null : byMarketplace(page);
}
