import type { Call } from '@/lib/browser/page-script';
import type { ReadHints } from '@/lib/core/hints';
import type { ModelProblem } from '@/lib/core/model';
import { shopOf } from '@/lib/core/offer';
import type { Reading } from '@/lib/core/reading';
import { secrets } from '@/lib/storage/settings';
import { applyRevision, templatesFor } from '@/lib/storage/templates';
import { countUsage, creditModel, reserveQuestion } from '@/lib/storage/usage';
import { complete } from './complete';
import type { Scope } from './outline/outline';
import { attempt } from './problem';
import { PRODUCT_FIELDS, type WantedField } from './prompt';
import { type Answer, askAbout } from './question';
import type { Study, StudyApi } from './study';

/** A page that is being read: a tab after a click, or a tab or fetched page during a check. */
export interface Visit {
  url: string;
  hints: ReadHints;
  study: Call<StudyApi>;
  via: 'click' | 'check';
  isPrivate: boolean;
}

export interface Improved {
  /** Null where the page has no product, or the model gave no answer. */
  reading: Reading | null;
  problem: ModelProblem | null;
}

// Where answers keep proving wrong, no template forms. This bounds what such a shop costs in a day.
const UNASKED_QUESTIONS_A_SHOP = { click: 3, check: 1 };

/** Runs a step of study on the shop's latest templates and stores what it learned, except in a private window. */
export async function remembering<Result extends Study>(
  visit: Visit,
  step: (hints: ReadHints) => Promise<Result | null>,
): Promise<Result | null> {
  const templates = await templatesFor(shopOf(visit.url));
  const result = await step({ ...visit.hints, templates });
  if (result && !visit.isPrivate) await applyRevision(templates, result.templates);
  return result;
}

async function learn(visit: Visit, answer: Answer): Promise<Study | null> {
  const study = await remembering(visit, (hints) => visit.study('learn', hints, answer));
  const isModels = study?.reading.price?.source === 'model';
  if (isModels && visit.via === 'click' && !visit.isPrivate) await creditModel(shopOf(visit.url), Date.now());
  return study;
}

function lacksPrice({ hasMarkupPrice, pick, price, sure, fields }: Reading, via: Visit['via']): boolean {
  const isSoldOut = !price && fields.availability?.value === 'OutOfStock';
  return !hasMarkupPrice && pick !== 'used' && !isSoldOut && (via === 'click' || !sure);
}

/** Learns what the page can teach for free, and says whether a model could add to it. */
export async function studyPage(visit: Visit): Promise<{ reading: Reading | null; wantsModel: boolean }> {
  const study = await learn(visit, {});
  if (!study) return { reading: null, wantsModel: false };
  const { reading, isPriceKnown } = study;
  const wouldAsk = lacksPrice(reading, visit.via) && (await secrets.get()).model !== null;
  if (wouldAsk && isPriceKnown && !visit.isPrivate) await countUsage({ saved: 1 }, Date.now());
  return { reading, wantsModel: wouldAsk && !isPriceKnown };
}

export async function consultModel(visit: Visit, scope: Scope, fields: WantedField[]): Promise<Improved> {
  const { value: answer, problem } = await attempt(askAbout(complete, await visit.study('outline', scope), fields));
  return { reading: (answer && (await learn(visit, answer))?.reading) ?? null, problem };
}

/** Asks for the price on the user's behalf: never from a private window, and only so often for one shop. */
export async function consultUnasked(visit: Visit): Promise<Improved> {
  const limit = UNASKED_QUESTIONS_A_SHOP[visit.via];
  const isAllowed = !visit.isPrivate && (await reserveQuestion(shopOf(visit.url), limit, Date.now()));
  return isAllowed ? consultModel(visit, 'essentials', PRODUCT_FIELDS) : { reading: null, problem: null };
}

/** A check's reading after templates and the model have had their say. If the model fails, the reading remains. */
export async function improveReading(
  check: Pick<Visit, 'hints' | 'study' | 'via'> & { reading: Reading },
): Promise<Improved & { reading: Reading }> {
  const visit = { ...check, url: check.reading.url, isPrivate: false };
  if (check.reading.kind !== 'product') return { reading: check.reading, problem: null };
  const studied = await studyPage(visit);
  const consulted = studied.wantsModel ? await consultUnasked(visit) : null;
  return { reading: consulted?.reading ?? studied.reading ?? check.reading, problem: consulted?.problem ?? null };
}
