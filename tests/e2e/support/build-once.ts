import { builtExtension } from '@/scripts/build';

/** Test files run side by side, and must not each find the build stale and make it again. */
export function setup(): void {
  builtExtension('chrome');
  builtExtension('firefox');
}
