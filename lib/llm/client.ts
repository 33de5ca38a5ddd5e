import { client } from '@/lib/browser/requests';
import { t } from '@/lib/browser/strings';
import type { PricePick } from '@/lib/core/pick';
import type { Price } from '@/lib/core/reading';
import type { modelHandlers } from './handlers';

export const askModel = client<ReturnType<typeof modelHandlers>>();

/** Settles an unsure price on one of its rivals. The shop's templates learn from the choice. */
export async function pickFor(tabId: number, { element, source }: Price): Promise<PricePick> {
  const pick = await askModel('settlePrice', { tabId, path: element, source });
  if (!pick) throw new Error(t('pickerPageChanged'));
  return pick;
}
