import { storedValue } from './value';

// Set before an import's transaction and cleared inside it, so that it outlives exactly those that were cut short.
const note = storedValue('import', { isUnfinished: false });

export async function noteImport(isUnfinished: boolean): Promise<void> {
  await note.update({ isUnfinished });
}

export async function isImportUnfinished(): Promise<boolean> {
  return (await note.get()).isUnfinished;
}
