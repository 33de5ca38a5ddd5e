import { findBrowser } from '@/scripts/browser/find';
import { builtExtension } from '@/scripts/build';

/** Test files run side by side, and must not each install a missing browser, or find the build stale and make it again. */
export async function setup(): Promise<void> {
  for (const browser of ['chrome', 'firefox'] as const) {
    await findBrowser(browser);
    builtExtension(browser);
  }
}
