import { Refused } from '@/lib/import-export/problem';
import { showToast } from '../Toast';
import { useAction } from '../use-action';
import { describeProblem } from './wording';

/** Runs an export. `busy` is true meanwhile, and a refusal or a failure is shown in a toast. */
export function useExport(): [run: (save: () => Promise<void>) => void, busy: boolean] {
  return useAction((save: () => Promise<void>) =>
    save().catch((error) => {
      if (!(error instanceof Refused)) throw error;
      showToast(describeProblem(error.problem));
    }),
  );
}
