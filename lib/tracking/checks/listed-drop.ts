import { compareAmounts, type Money, sameMoney } from '@/lib/core/money/money';
import { isActionUrl, linkKey, offerUrl, sitePattern } from '@/lib/core/offer';
import type { Watch } from '@/lib/core/watch';
import type { Row } from '@/lib/extract/lists/list';
import type { Finding } from '../finding';

function shows(rows: Row[], url: string, price: Money): boolean {
  const key = linkKey(url);
  const own = rows.filter((row) => row.url && linkKey(row.url) === key);
  return own.length > 0 && own.every((row) => !row.isRange && sameMoney(row.price, price));
}

/**
 * Whether a ticked row has become cheaper before its first check. A lower price on the product's page is not enough:
 * the list may show it with tax, or for another size. So the list is read again, and must now show that lower price too.
 */
export async function isListedDrop(
  { listed, url }: Watch,
  { outcome, reading }: Finding,
  readRows: (url: string) => Promise<Row[]>,
): Promise<boolean> {
  const price = outcome === 'price' && !reading?.price?.isRange && reading?.price?.value;
  if (!listed || !price || price.currency !== listed.price.currency) return false;
  const mayBeRead = sitePattern(listed.url) === sitePattern(url) && !isActionUrl(listed.url);
  if (!mayBeRead || compareAmounts(price, listed.price) >= 0) return false;
  const rows = await readRows(offerUrl(listed.url));
  return shows(rows, url, price) && listed.witnesses.some((witness) => shows(rows, witness.url, witness.price));
}
