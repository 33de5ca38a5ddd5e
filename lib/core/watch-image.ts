import { isOpened } from './check-access';
import type { Watch } from './watch';

/** The picture to show. Showing one is a request, so it waits until the watch may use cookies. */
export function imageOf(watch: Watch): string | null {
  return isOpened(watch) ? watch.image : null;
}
