import { announce } from '@/lib/alerts/announce';
import { forgetLongDeleted } from '@/lib/storage/deleted';
import { runDueChecks } from './checks/queue';
import { settle } from './settle';

/** Does whatever the store says is due. It is safe to call at any time. */
export async function catchUp(): Promise<void> {
  await settle();
  await Promise.all([announce(), runDueChecks(), forgetLongDeleted(Date.now())]);
}

/** Answers as soon as a change is stored, and then does what follows from it. */
export async function thenCatchUp<T>(change: Promise<T>): Promise<T> {
  const result = await change;
  void catchUp();
  return result;
}
