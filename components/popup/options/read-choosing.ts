import { keepInjected } from '@/lib/browser/page-script';
import { t } from '@/lib/browser/strings';
import { describeOptions, hasChosen } from '@/lib/core/chosen-options';
import { sameMoney } from '@/lib/core/money/money';
import type { ChosenOption } from '@/lib/core/options';
import type { PageResult } from '@/lib/core/page-result';
import type { Reading } from '@/lib/core/reading';
import { sleep } from '@/lib/core/time';
import type { ReaderApi } from '@/lib/extract/api';
import type { ChooserApi } from '@/lib/extract/options/choose';
import { knowledgeFor } from '@/lib/storage/knowledge';
import type { ShopTab } from '../tab';

const STEP_MS = 300;
const MOST_STEPS = 20;
/** Sizes often cost the same, so a price that stays is believed after this many steps. */
const STEPS_FOR_SAME_PRICE = 5;

/** Chooses options in the page as far as it lets them be chosen, and reads that offer. */
export async function readChoosing(tab: ShopTab, before: Reading, options: ChosenOption[]): Promise<PageResult> {
  const knowledge = { ...(await knowledgeFor(tab.url)), wanted: { variantId: null, options } };
  let awaited: string | null = null;
  let movedAt = -Infinity;
  for (let step = 0; step < MOST_STEPS; step++) {
    // An option that is a link loads another page, so each step injects anew, and may find no page at all.
    const label: string | null = await keepInjected<ChooserApi>(tab.id, 'chooser')(
      'chooseNext',
      options,
      awaited,
    ).catch(() => null);
    if (label) [awaited, movedAt] = [label, step];
    if (awaited) await sleep(STEP_MS);
    const result = await keepInjected<ReaderApi>(tab.id, 'reader')('read', knowledge).catch(() => null);
    const reading = result?.reading;
    if (result && reading?.kind === 'product' && hasChosen(reading.options, options)) {
      // Only the page could settle an unsure price, and it shows another option's.
      if (reading.isOffShow && reading.price && !reading.sure) continue;
      const hasAnswered = reading.sure && !sameMoney(reading.price?.value ?? null, before.price?.value ?? null);
      if (hasAnswered || step - movedAt >= STEPS_FOR_SAME_PRICE) return result;
    } else if (!awaited) break;
  }
  throw new Error(t('optionsNotReached', describeOptions(options)));
}
