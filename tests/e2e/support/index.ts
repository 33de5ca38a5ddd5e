import { afterAll, beforeAll, expect } from 'vitest';
import { Rig } from './rig';

export * from './ui';

// Drawing its own tab strip and starting processes is nearly half of a browser's work in a test. Benchmarks keep both.
const THRIFTY_ARGS = [
  '--start-fullscreen',
  '--animation-duration-scale=0',
  '--force-prefers-reduced-motion',
  '--disable-site-isolation-trials',
  '--disable-features=SpareRendererForSitePerProcess,RenderDocument',
];

/** One browser for a test file. The file fails if its traffic reaches anything that it did not set up. */
export function useRig(): Rig {
  const rig = new Rig(THRIFTY_ARGS);
  beforeAll(async () => void (await rig.start()));
  afterAll(async () => {
    await rig.stop();
    expect(rig.web.strays, 'requests to hosts that the test did not set up').toEqual([]);
  });
  return rig;
}
