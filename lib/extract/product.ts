import type { ReadHints } from '@/lib/core/hints';
import type { Reading, Refusal } from '@/lib/core/reading';
import { asShown } from './contenders';
import { refusalOf } from './dom/limits';
import { openPage, type Page } from './dom/page';
import { webUrl } from './dom/text';
import { gatherEvidence, withShownOffer } from './evidence';
import { decideFields } from './fields/fields';
import { decideCustomFields } from './fields/own-fields';
import { decideKind } from './kind';
import { resolvePointers } from './pointers';
import { decidePrice } from './price';
import { readShopData } from './sources/embedded/embedded';
import type { Markup } from './sources/markup';
import { readMarkup } from './sources/schema-org/product';

function blank({ document, url }: Page, kind: Reading['kind']): Reading {
  const timeline = document.defaultView?.performance;
  return {
    kind,
    url: url.href,
    canonicalUrl: webUrl(document.head?.querySelector('link[rel=canonical]')?.getAttribute('href'), url),
    variantId: null,
    options: [],
    price: null,
    sure: false,
    rivals: [],
    conflict: null,
    fields: {},
    custom: {},
    pick: null,
    hasMarkupPrice: false,
    wasTouched: timeline && timeline.getEntriesByType('first-input').length > 0,
    loadedAt: timeline?.timeOrigin,
  };
}

/** A reading from markup alone, for an offer that the page does not show. */
function fromMarkup(page: Page, { prices, fields, variantId, productCount }: Markup): Reading {
  const [first] = prices;
  const price = first ? { ...first, value: asShown(first.value, []) } : null;
  const isPriced = price !== null;
  const kind = isPriced || productCount > 0 ? 'product' : 'other';
  return { ...blank(page, kind), variantId, price, sure: isPriced, hasMarkupPrice: isPriced, fields };
}

function readPage(page: Page, hints: ReadHints): Reading {
  const markup = readShopData(page);
  if (hints.variantId !== undefined && hints.variantId !== markup.variantId) {
    const asked = readShopData(page, hints.variantId);
    if (asked.variantId === hints.variantId) return fromMarkup(page, asked);
  }
  const evidence = withShownOffer(gatherEvidence(page, markup));
  const pointers = resolvePointers(page, hints);
  const decision = decidePrice(evidence, hints, pointers);
  const kind = decision.pick === 'used' ? 'product' : decideKind(evidence);
  if (kind !== 'product') return blank(page, kind);
  return {
    ...blank(page, kind),
    ...decision,
    variantId: evidence.markup.variantId,
    fields: decideFields(evidence, decision.price, pointers),
    custom: decideCustomFields(page, hints.customFields ?? [], pointers),
    hasMarkupPrice: decision.price !== null && evidence.markup.prices.length > 0 && !decision.conflict,
  };
}

/** Reads a tab's or a fetched document. It changes nothing in the document and runs none of its scripts. */
export function readDocument(
  document: Document,
  url: string,
  hints: ReadHints = {},
  options: { structuredOnly?: boolean } = {},
): Reading | Refusal {
  const page = openPage(document, url);
  return refusalOf(document) ?? (options.structuredOnly ? fromMarkup(page, readMarkup(page)) : readPage(page, hints));
}
