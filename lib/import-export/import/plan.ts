import type { Incoming } from '@/lib/core/backup';
import { type Problem, Refused } from '../problem';
import type { ColumnMeaning } from './columns';
import type { Sheet } from './sheet';

/** Something in a file that is left out: a row, or a part of one. */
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
  /** Of a list. */
  understood?: Understood;
}

/** Something that a list leaves open, asked once for the whole column. */
export interface Question {
  /** Whether "1,299" has decimals, or whether the cells "1" and "299" are apart. */
  about: 'decimals' | 'apart';
  /** The first cell that raised it. */
  example: string;
  rows: number;
}

/** How a list was read, for the user to check. */
export interface Understood extends Pick<Sheet, 'notice' | 'text' | 'tabs'> {
  columns: { heading: string; example: string; meaning: ColumnMeaning }[];
  questions: Question[];
  /** Rows that are kept, without a target that is no amount. */
  withoutTarget: Skipped[];
}

/** What the user has said in the preview. Each replaces a guess. */
export interface Choices extends Partial<Record<Question['about'], boolean>> {
  encoding?: string;
  /** The name of a workbook's sheet. */
  tab?: string;
  meanings?: ColumnMeaning[];
}

const LONGEST_QUOTE = 300;

/** The report of a refused row. Any other error is thrown on. */
export function skippedFor(error: unknown, row: number, text: string): Skipped {
  if (!(error instanceof Refused)) throw error;
  return { row, text: text.slice(0, LONGEST_QUOTE), problem: error.problem };
}
