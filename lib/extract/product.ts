import type { Knowledge } from '@/lib/core/knowledge';
import { rowNameIn } from '@/lib/core/named-price';
import type { PageResult } from '@/lib/core/page-result';
import type { Reading } from '@/lib/core/reading';
import { refusalOf } from './dom/limits';
import { openPage, type Page } from './dom/page';
import { gatherEvidence } from './evidence';
import { decideFields } from './fields/fields';
import { decideOwnFields } from './fields/own-fields';
import { pickedStock } from './fields/picked-stock';
import { rowOfPrice } from './fields/price-row';
import { shownFees } from './fields/shown-fees';
import { statedTerms } from './fields/stated-terms';
import { variantFacts } from './fields/variant-facts';
import { lessonOf } from './lesson';
import { namedPrice, namedPrices } from './named-prices';
import { withOptions } from './options/read-options';
import { withStated } from './options/stated';
import { asWanted } from './options/wanted';
import { clearOfSuggestions, pickedCandidate, placedPick } from './pick';
import { resolvePointers } from './pointers';
import { decidePrice } from './price';
import { decideKind } from './rank/kind';
import { pricedCountry, readShopData } from './sources/embedded/embedded';

const NOTHING_MORE = { lesson: null, trace: null, pick: null, isLayoutKnown: false };

function blank({ document, shownUrl }: Page, kind: Reading['kind']): Reading {
  const timeline = document.defaultView?.performance;
  return {
    kind,
    url: shownUrl.href,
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

function readPage(page: Page, knowledge: Knowledge): PageResult<Reading> {
  const published = readShopData(page);
  const pointers = resolvePointers(page, knowledge);
  const known = placedPick(page, knowledge, published.variantId);
  const { template, correction, model } = pointers.advice;
  const pickedAmount = typeof known?.place === 'object' && 'amount' in known.place ? known.place.amount : null;
  const evidence = gatherEvidence(
    page,
    published,
    [template, correction, model, pickedAmount].filter((amount) => !!amount),
  );

  // Which variant is on show may be known only by its price.
  const found = known ?? placedPick(page, knowledge, evidence.markup.variantId);
  const placed = found && clearOfSuggestions(evidence, found, knowledge);
  const [picked, pickState] = placed ? pickedCandidate(evidence, placed) : [undefined, null];
  // The user, or a model that they asked, may know a product where the page does not look like one.
  const ownKind = picked ? 'product' : decideKind(evidence);
  const kind = knowledge.answer && model ? 'product' : ownKind;
  if (kind !== 'product') return { ...NOTHING_MORE, reading: blank(page, kind) };

  const { winner, values, trace } = decidePrice(evidence, pointers.advice, picked);
  const ofPage = decideFields(evidence, winner, values.price, pointers);
  const fields = placed
    ? { ...ofPage, availability: pickedStock(evidence, placed, picked, ofPage.availability) }
    : ofPage;
  const shown = withOptions(
    {
      ...blank(page, kind),
      ...values,
      variantId: evidence.markup.variantId,
      fields,
      custom: decideOwnFields(page, knowledge.ownFields ?? [], pointers),
      pick: pickState,
      country: pricedCountry(page),
      statedTerms: statedTerms(evidence, winner),
      variantFacts: variantFacts(evidence),
      row: values.sure && !picked ? rowOfPrice(page, winner) : undefined,
      shownFees: values.price ? shownFees(evidence, winner, values.price.value) : undefined,
      hasMarkupPrice: values.price !== null && evidence.markup.prices.length > 0 && !values.conflict,
    },
    page,
    evidence.markup,
  );
  const { wanted } = knowledge;
  const reading = wanted ? asWanted(withStated(shown, page, wanted.options), evidence.markup, wanted) : shown;
  // A pick says that the price which the shop publishes for that offer is not the shopper's.
  const isPickUnseen = !reading.pick && knowledge.picks?.some(({ variantId }) => variantId === reading.variantId);
  return {
    // Where only a model sees a product, the user must confirm its price: their pick is how a check finds it again.
    reading: isPickUnseen || kind !== ownKind ? { ...reading, sure: false } : reading,
    lesson: knowledge.skipsLesson ? null : lessonOf(evidence, pointers, knowledge, fields, picked),
    trace,
    pick: placed && reading.pick === 'used' ? placed.pick : null,
    isLayoutKnown: pointers.fits.some(({ amount }) => amount),
  };
}

function readRow(page: Page, name: string): PageResult<Reading> {
  const offer = namedPrice(page, name);
  const isBlocked = !offer.price && readPage(page, {}).reading.kind === 'blocked';
  const reading = isBlocked ? blank(page, 'blocked') : { ...blank(page, 'product'), ...offer };
  // A model would be asked for the page's one price, which is not the row's.
  return { ...NOTHING_MORE, reading, isLayoutKnown: true };
}

/** A reading for each of a page's named prices, such as its plans or flights. */
export function readNamedPrices(document: Document, url: string, ownPrice?: string): Reading[] {
  if (refusalOf(document)) return [];
  const page = openPage(document, url);
  return namedPrices(page, ownPrice).map((offer) => ({ ...blank(page, 'product'), ...offer }));
}

/** The one way from a page to its price, for a tab or a fetched document. It changes nothing and runs no script. */
export function readProduct(document: Document, url: string, knowledge: Knowledge = {}): PageResult {
  const refusal = refusalOf(document);
  if (refusal) return { ...NOTHING_MORE, reading: refusal };
  const page = openPage(document, url);
  const rowName = rowNameIn(knowledge.wanted?.options ?? []);
  return rowName ? readRow(page, rowName) : readPage(page, knowledge);
}
