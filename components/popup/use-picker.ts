import { useAction } from '@/components/shared/use-action';
import { askLearning } from '@/lib/learning/client';

/** Starts the picker for the price or for one of the user's fields, and gets the popup out of its way. */
export function usePicker(tabId: number, field?: string): [start: () => void, busy: boolean] {
  return useAction(async () => {
    await askLearning('startPicker', { tabId, field });
    window.close();
  });
}
