import type { PricePick } from './pick';
import type { Template } from './template';

/** What is known about an offer and its shop before the page is read. */
export interface ReadHints {
  /** Read this variant, whichever one the page has selected. */
  variantId?: string;
  /** Picks of the offers watched at this address. The one for the variant that is read applies. */
  picks?: { variantId: string | null; pick: PricePick }[];
  templates?: Template[];
  /** The element path that a model gave for each field. */
  modelAnswer?: Record<string, string>;
  /** Names of the user's own fields. */
  customFields?: string[];
}
