import { requestSites } from '@/lib/browser/sites';

/** Asks for sites once the worker has what it is saving: the prompt closes a popup, so the worker does all that follows. */
export async function saveThenRequest<Saved>(
  saving: Promise<Saved>,
  urls: string[],
): Promise<[Saved, isAllowed: boolean]> {
  // Firefox prompts only during the click itself. Chromium waits, and may drop a message whose sender has closed.
  if (!import.meta.env.FIREFOX) await saving;
  // A request that comes too late counts as declined: the watch then offers to ask again.
  return Promise.all([saving, requestSites(urls).catch(() => false)]);
}
