import { storedValue } from './value';

// Started before an import's transaction and finished inside it, so that only one that was cut short stays unfinished.
export const lastImport = storedValue('import', { isUnfinished: false, isFinished: false });

export async function noteImport(step: 'started' | 'finished'): Promise<void> {
  await lastImport.update({ isUnfinished: step === 'started', isFinished: step === 'finished' });
}
