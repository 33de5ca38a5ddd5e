import type { Money } from './money/money';

/** What an amount is, where it is not the plain price. The most telling come first. */
export const ROLES = [
  'used',
  'former',
  'perUnit',
  'instalment',
  'member',
  'shipping',
  'saving',
  'startingBid',
  'net',
  'bulk',
  'addOn',
  'total',
  'otherOption',
] as const;
export type Role = (typeof ROLES)[number];

/** One thing that a shopper can see for themselves, for or against a candidate. Many features share one. */
export type Reason =
  | Role
  | 'picked'
  | 'corrected'
  | 'template'
  | 'model'
  | 'markup'
  | 'markupDoubt'
  | 'notShown'
  | 'calledPrice'
  | 'gross'
  | 'reduced'
  | 'besideLower'
  | 'noSign'
  | 'zero'
  | 'inText'
  | 'first'
  | 'far'
  | 'elsewhere'
  | 'laterOffer'
  | 'oneOfMany'
  | 'repeated'
  | 'chosenOption'
  | 'prominence'
  | 'soldOut'
  | 'withheld'
  | 'buyable';

/** Why a price is not sure. */
export type Doubt = 'close' | 'weak' | 'markupAlone' | 'disputed';

export interface TracedCandidate {
  /** Null is the candidate "this page shows no price". */
  value: Money | null;
  element?: string | undefined;
  /** The strongest first. */
  pros: Reason[];
  cons: Reason[];
}

/** How the price was chosen. */
export interface Trace {
  /** The winner first. */
  candidates: TracedCandidate[];
  doubt: Doubt | null;
}
