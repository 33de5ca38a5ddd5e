import type { Watch } from './watch';

/** The picture to show. Showing one is a request, so an imported address waits until its watch is confirmed. */
export function imageOf({ image, confirmed }: Watch): string | null {
  return confirmed ? image : null;
}
