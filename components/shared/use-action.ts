import { useState } from 'preact/hooks';
import { showFailure } from './Toast';

/** Wraps what a button does: `busy` is true while it runs, and a failure is shown in a toast. */
export function useAction<Input extends unknown[]>(
  action: (...input: Input) => Promise<unknown>,
): [run: (...input: Input) => void, busy: boolean] {
  const [busy, setBusy] = useState(false);
  const run = (...input: Input): void => {
    setBusy(true);
    action(...input)
      .catch(showFailure)
      .finally(() => setBusy(false));
  };
  return [run, busy];
}
