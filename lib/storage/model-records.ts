import type { ModelChoice } from '@/lib/core/model';
import { idOfModel } from '@/lib/core/model-identity';
import { type ModelRecord, NO_RECORD, scoreOf, withCheckedAnswers } from '@/lib/core/model-record';
import { secrets } from './settings';
import { storedValue } from './value';

// By model, so that trying another one neither borrows nor loses the trust that one has earned.
const records = storedValue<{ byModel: Record<string, ModelRecord> }>('modelRecords', { byModel: {} });

export async function recordOf(model: ModelChoice): Promise<ModelRecord> {
  return (await records.get()).byModel[idOfModel(model)] ?? NO_RECORD;
}

export async function updateRecord(model: ModelChoice, change: (record: ModelRecord) => ModelRecord): Promise<void> {
  const id = idOfModel(model);
  await records.update(({ byModel }) => ({ byModel: { ...byModel, [id]: change(byModel[id] ?? NO_RECORD) } }));
}

/** Adds to the record of the model that is on. `judge` is told since when the answers are that model's. */
export async function noteCheckedAnswers(judge: (since: number) => boolean[]): Promise<void> {
  const { model } = await secrets.get();
  const verdicts = model ? judge((await recordOf(model)).since) : [];
  if (model && verdicts.length > 0) await updateRecord(model, (record) => withCheckedAnswers(record, verdicts));
}

export async function forgetRecords(): Promise<void> {
  await records.update({ byModel: {} });
}

/** Whether the model that is on has earned the right to outweigh the visible page. */
export async function isModelProven(): Promise<boolean> {
  const { model } = await secrets.get();
  return model !== null && scoreOf(await recordOf(model))?.isProven === true;
}
