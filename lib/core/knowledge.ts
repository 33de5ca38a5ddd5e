import type { Money } from './money/money';
import type { WantedOffer } from './options';
import type { PricePick } from './pick';
import type { Template } from './template';
import type { Source } from './values';

/** What the user has just pointed at: an element, or the markup of a price that no element shows. */
export type Pointing = ({ field: string; path: string } | { field: 'price'; source: Source }) & {
  /** Which one, where the element holds several. */
  amount?: Money | undefined;
  /** A second price, such as a subscription's, is no correction, so it teaches nothing of the shop. */
  isForOfferOnly?: boolean | undefined;
};

/** What is known about an offer and its shop before the page is read. */
export interface Knowledge {
  /** Read this offer, whichever one the page has selected. */
  wanted?: WantedOffer;
  /** Picks of the offers watched at this address. The one for the variant that is read applies. */
  picks?: { variantId: string | null; pick: PricePick }[];
  templates?: Template[];
  /** Names of the user's own fields. */
  ownFields?: string[];
  /** The element that a model pointed at for each field, and the text that the model saw there. */
  answer?: Record<string, { path: string; text: string }>;
  /** Whether the model's record is good enough for it to outweigh the visible page. */
  isModelProven?: boolean;
  pointing?: Pointing;
  /** Nothing will be learned from this reading, so the page is spared the search for a template. */
  skipsLesson?: boolean;
}
