import { inject } from '@/lib/browser/page-script';
import type { Knowledge } from '@/lib/core/knowledge';
import type { ModelProblem } from '@/lib/core/model';
import { shopOf } from '@/lib/core/offer';
import type { PageResult } from '@/lib/core/page-result';
import type { Reading } from '@/lib/core/reading';
import { pageInTab, type ReadablePage, readAgain } from '@/lib/learning/learn';
import { secrets } from '@/lib/storage/settings';
import { countUsage, creditModel, reserveQuestion } from '@/lib/storage/usage';
import { complete } from './complete';
import { lacksPrice, type Occasion } from './need';
import type { OutlineApi } from './outline/api';
import type { Scope } from './outline/outline';
import type { OutlineLine } from './outline/text';
import { attempt } from './problem';
import { PRODUCT_FIELDS, topicOf, type WantedField } from './prompt';
import { askAbout } from './question';

/** A page that a model can be asked about. */
export interface AskablePage extends ReadablePage {
  outline(...input: Parameters<OutlineApi['outline']>): Promise<OutlineLine[]>;
}

export interface Consulted {
  /** Null where the page has no product, or the model gave no answer. */
  result: PageResult<Reading> | null;
  problem: ModelProblem | null;
}

// Where answers keep proving wrong, no template forms. This bounds what such a shop costs in a day.
const UNASKED_QUESTIONS_A_SHOP = { click: 3, check: 1 };

export async function askablePageInTab(tabId: number): Promise<AskablePage> {
  return {
    ...(await pageInTab(tabId)),
    outline: (...input) => inject<OutlineApi>(tabId, 'outline')('outline', ...input),
  };
}

/** Whether to ask about a page that has been read. A call that a template saves is counted. */
export async function wantsModel(
  { reading, isLayoutKnown }: Pick<PageResult<Reading>, 'reading' | 'isLayoutKnown'>,
  via: Occasion,
  isPrivate: boolean,
): Promise<boolean> {
  const wouldAsk = lacksPrice(reading, via) && (await secrets.get()).model !== null;
  if (wouldAsk && isLayoutKnown && !isPrivate) await countUsage({ saved: 1 }, Date.now());
  return wouldAsk && !isLayoutKnown;
}

/** Asks the model, and reads the page again with its answer. `known` is what the first reading was told of the offer. */
export async function consultModel(
  page: AskablePage,
  scope: Scope,
  fields: WantedField[],
  known: Knowledge = {},
): Promise<Consulted> {
  const { value: answer, problem } = await attempt(
    askAbout(complete, await page.outline(scope, topicOf(fields)), fields),
  );
  return { result: answer && (await readAgain(page, { ...known, answer })), problem };
}

/** Asks for the price on the user's behalf: never from a private window, and only so often for one shop. */
export async function consultUnasked(page: AskablePage, via: Occasion, known?: Knowledge): Promise<Consulted> {
  const shop = shopOf(page.url);
  const isAllowed = !page.isPrivate && (await reserveQuestion(shop, UNASKED_QUESTIONS_A_SHOP[via], Date.now()));
  if (!isAllowed) return { result: null, problem: null };
  const consulted = await consultModel(page, 'essentials', PRODUCT_FIELDS, known);
  if (via === 'click' && consulted.result?.reading.price?.source === 'model') await creditModel(shop, Date.now());
  return consulted;
}
