import { afterAll, beforeAll, expect } from 'vitest';
import { Rig } from './rig';

export * from './ui';

/** Features that cost processor time and that no test can see. */
const UNSEEN_FEATURES = [
  'SpareRendererForSitePerProcess,RenderDocument,ProactivelySwapBrowsingInstance,BackForwardCache,BackgroundResourceFetch',
  'TabHoverCardImages,PaintHolding,OptimizationHints,SegmentationPlatform,HeapProfilerReporting,EnableHangWatcher',
  'PartitionAllocMemoryReclaimer,PartitionAllocBackupRefPtr,PartitionAllocSchedulerLoopQuarantine',
];

// Starting processes is a third of a browser's work in a test. Benchmarks keep them all.
export const THRIFTY_ARGS = [
  '--animation-duration-scale=0',
  '--force-prefers-reduced-motion',
  '--disable-site-isolation-trials',
  '--renderer-process-limit=1',
  '--in-process-gpu',
  '--disable-software-rasterizer',
  '--disable-field-trial-config',
  '--enable-features=NetworkServiceInProcess2',
  `--disable-features=${UNSEEN_FEATURES}`,
  '--disable-stack-profiler',
  // A page of a test is gone before optimised code would have paid for itself.
  '--js-flags=--single-threaded --no-maglev --no-turbofan',
];

/** Spares the browser from drawing its tab strip. It would cut the popup off, so it is for files that open none. */
export const NO_TOOLBAR = '--kiosk';

/** One browser for a test file. The file fails if its traffic reaches anything that it did not set up. */
export function useRig(...args: string[]): Rig {
  const rig = new Rig([...THRIFTY_ARGS, ...args]);
  beforeAll(async () => void (await rig.start()));
  afterAll(async () => {
    await rig.stop();
    expect(rig.web.strays, 'requests to hosts that the test did not set up').toEqual([]);
  });
  return rig;
}
