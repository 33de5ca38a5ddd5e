/** Something that is fetched on a schedule, at its site's pace. */
export interface Job {
  id: string;
  url: string;
  /** When it is next to run, or null for never. */
  due: number | null;
  /** Whether the browser lets us read its site. */
  allowed: boolean;
  /** Since when the user has been waiting for it. Such a job goes first, the newest of them before the others. */
  awaitedSince: number | null;
  /** Its site's turn has come for one request. It has to leave the job no longer due, unless `signal` aborts. */
  run(signal: AbortSignal): Promise<void>;
  /** Its site has asked us to stay away, which holds for the user's requests too. */
  putOff(): Promise<unknown>;
}

/** One kind of job. */
export interface JobSource {
  all(now: number): Promise<Job[]>;
  one(id: string, now: number): Promise<Job | undefined>;
}
