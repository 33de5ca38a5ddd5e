import type { Incoming } from '@/lib/core/backup';
import { type Problem, Refused } from '../problem';

/** Something in a file that is left out. */
export interface Skipped {
  /** Its row in a list, or its place among a backup's items of its kind. */
  row: number;
  /** Enough of it to know it by. */
  text: string;
  problem: Problem;
}

/** What importing a file would do. */
export interface Plan {
  kind: 'backup' | 'list';
  incoming: Incoming;
  skipped: Skipped[];
  unusedColumns: string[];
}

const LONGEST_QUOTE = 300;

/** The report of a refused row. Any other error is thrown on. */
export function skippedFor(error: unknown, row: number, text: string): Skipped {
  if (!(error instanceof Refused)) throw error;
  return { row, text: text.slice(0, LONGEST_QUOTE), problem: error.problem };
}
