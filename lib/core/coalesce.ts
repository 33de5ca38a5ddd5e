/** Makes a job run once at a time. All calls made during a run share one more run after it. */
export function coalesced(job: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> = Promise.resolve();
  let next: Promise<void> | null = null;
  const start = (): Promise<void> => {
    next = null;
    running = job();
    return running;
  };
  return () => {
    next ??= running.then(start, start);
    return next;
  };
}
