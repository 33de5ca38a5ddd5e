import type { Alert } from './alert';
import type { Money } from './money/money';
import type { Pack } from './pack';

/** How an offer stood before the readings that its product and baskets have not been judged on. */
export interface PendingReading {
  watchId: string;
  /** Null where it was sold out. */
  was: Money | null;
  /** The pack that `was` bought, where the shop stated one. */
  pack: Pack | null;
  lowest: Money | null;
  /** The step towards being in stock that it has made since. */
  stockNews: Alert['kind'] | null;
  /** It has raised an alert of its own. */
  wasTold: boolean;
}
