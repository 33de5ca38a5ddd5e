import { hasOneWordSwapped } from '@/lib/core/changed-name';
import { sameMoney } from '@/lib/core/money/money';
import { pricedAsIn } from '@/lib/core/priced-as';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';
import type { Break } from './step';

interface Signs {
  isUnproven?: boolean | undefined;
  isNewView?: boolean | undefined;
}

/** A correction of another product has changed which of this page's prices is read, such as a member's for the ordinary one. */
function isNewlyCorrected({ isCorrected }: Watch, { uncorrected }: Reading): boolean {
  return uncorrected !== undefined && !isCorrected;
}

/** The shop has sent the check to another country's pages, say, or begun to show its prices before tax. */
function isPricedOtherwise({ pricedAs: before, summary }: Watch, reading: Reading): boolean {
  const [now, last, price] = [pricedAsIn(reading), summary.lastSure?.price, reading.price?.value];
  // Another currency has a series of its own, and the same price is no other, whatever has become of its stock.
  if (!before || !now || !last || last.currency !== price?.currency || sameMoney(last, price)) return false;
  return before.region !== now.region || before.role !== now.role;
}

function mayBeSisterProduct({ pageName, sku, gtin }: Watch, { fields }: Reading): boolean {
  const keepsCode = fields.sku?.value === sku || fields.gtin?.value === gtin;
  return !keepsCode && hasOneWordSwapped(pageName ?? '', fields.name?.value ?? '');
}

/** Why a reading that differs from the last does not compare with it, if it does not. */
export function breakIn(watch: Watch, reading: Reading, { isUnproven, isNewView }: Signs): Break | undefined {
  if (isUnproven) return 'maybe-other';
  if (isNewView || isNewlyCorrected(watch, reading)) return 'new-view';
  return isPricedOtherwise(watch, reading) || mayBeSisterProduct(watch, reading) ? 'maybe-other' : undefined;
}
