import type { PricePick } from './pick';
import type { Reading, Refusal } from './reading';
import type { Lesson } from './template';
import type { Trace } from './trace';

/** All that one reading of a page gives. */
export interface PageResult<Read = Reading | Refusal> {
  reading: Read;
  /** Null where the page taught nothing. */
  lesson: Lesson | null;
  trace: Trace | null;
  /** The pick that gave the price. */
  pick: PricePick | null;
  /** Whether a template knows where this page's price is, so that a model would add nothing. */
  isLayoutKnown: boolean;
}
