import type { Outcome } from '@/lib/core/activity';
import type { Caveat } from '@/lib/core/caveat';
import { optionsNamedIn } from '@/lib/core/named-options';
import { rowNameIn } from '@/lib/core/named-price';
import { isActionUrl, offerOf, pageKey } from '@/lib/core/offer';
import type { ChosenOption } from '@/lib/core/options';
import type { Reading, Refusal } from '@/lib/core/reading';
import { matchOffer } from '@/lib/core/same-offer';
import type { Watch } from '@/lib/core/watch';
import { isOwnSale, isRecoded, mayBeCheaperSeller } from './continuity';

/** What a look at a watch's page found. */
export interface Finding {
  outcome: Outcome;
  /** Null unless the page showed the watched offer. */
  reading: Reading | null;
  /** Why a price that the page shows clearly is given as unsure. */
  caveat?: Caveat;
  /** The page has options chosen that the watch has no record of. */
  isUnproven?: boolean;
  /** The page showed the product, with another option chosen. */
  isOtherOption?: boolean;
  /** The values on the page that a watch without options names in words. */
  namedOptions?: ChosenOption[] | undefined;
}

export function failure(outcome: Outcome): Finding {
  return { outcome, reading: null };
}

/** Whether there is something for the history. A failed check is not a price. */
export function isObservation(outcome: Outcome): boolean {
  return outcome === 'price' || outcome === 'unsure' || outcome === 'sold-out';
}

export function outcomeOf({ kind, price, sure, fields }: Reading): Outcome {
  if (kind === 'blocked') return 'blocked';
  if (price && !sure) return 'unsure';
  if (fields.availability?.value === 'OutOfStock') return 'sold-out';
  return price ? 'price' : 'no-price';
}

const STATUS_OUTCOMES: Record<number, Outcome> = {
  401: 'blocked',
  403: 'blocked',
  404: 'gone',
  410: 'gone',
  429: 'blocked',
  451: 'blocked',
};

export function outcomeOfStatus(status: number): Outcome {
  return STATUS_OUTCOMES[status] ?? 'error';
}

const ERROR_PAGE = /404|error|not[-_]?found|search/i;

/** In any language, a cookie wall or a queue keeps the address to which it will send the visitor back. */
function leadsBackTo(productUrl: string, address: string): boolean {
  const [{ pathname }, gate] = [new URL(productUrl), new URL(address)];
  if (pathname === '/' || ERROR_PAGE.test([gate.pathname, ...gate.searchParams.keys()].join())) return false;
  return [...gate.searchParams.values()].some((value) => value.includes(pathname));
}

/** A watch of the plain price keeps to it when the page has a subscription chosen. */
function onWatchedTerms({ pricedAs }: Watch, reading: Reading): Reading {
  const { withoutPlan, fields } = reading;
  if (!withoutPlan || pricedAs?.roles.length !== 0) return reading;
  const { listPrice, unitPrice, ...lasting } = fields;
  return { ...reading, price: withoutPlan, sure: true, rivals: [], conflict: null, fields: lasting };
}

/** A year's price is no rise on a month's. What is left in a plan's row without a period is a fee. */
function isForOtherPeriod({ period, options }: Watch, { price }: Reading): boolean {
  if (!period || !price) return false;
  return price.period ? price.period !== period : rowNameIn(options) !== undefined;
}

/** Confirms that a page still shows the watched offer. */
export function findingOf(watch: Watch, reading: Reading | Refusal, status = 200): Finding {
  if (reading.kind === 'blocked') return failure('blocked');
  if (status >= 400) return failure(outcomeOfStatus(status));
  if (reading.kind === 'refused') return failure('error');
  const hasMoved = pageKey(reading.url) !== pageKey(watch.url);
  // Sent to sign in.
  if (hasMoved && isActionUrl(reading.url)) return failure('blocked');
  if (hasMoved && reading.kind === 'other' && leadsBackTo(watch.url, reading.url)) return failure('blocked');
  // An address that has never shown a product may have been meant as a list.
  if (reading.kind === 'listing' && !hasMoved && watch.pageName === null) return failure('list');
  if (reading.kind !== 'product') return failure(hasMoved ? 'gone' : 'no-price');
  const match = matchOffer(watch, offerOf(reading));
  if (match === 'other-product') return failure('gone');
  if (isForOtherPeriod(watch, reading)) return failure('no-price');
  if (match !== 'other-variant' || isRecoded(watch, reading)) {
    const isUnproven = match === 'unproven' && !isOwnSale(watch, reading);
    const watched = onWatchedTerms(watch, reading);
    return { outcome: outcomeOf(watched), reading: watched, isUnproven };
  }
  // Its price is worth a look. Nothing else that it says is known to hold for the watched offer.
  if (mayBeCheaperSeller(watch, reading))
    return { outcome: 'unsure', reading: { ...reading, sure: false, fields: {} }, caveat: 'recoded' };
  const namedOptions = watch.options.length === 0 ? optionsNamedIn(watch.variant ?? '', reading.options) : undefined;
  return { ...failure('no-price'), isOtherOption: true, namedOptions };
}
