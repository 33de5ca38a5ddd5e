import type { AlertRule } from '@/lib/core/alert-rule';
import type { Watch } from '@/lib/core/watch';
import { type Problem, Refused } from '../problem';
import { type ColumnMeaning, findMeanings } from './columns';
import type { Choices, Question } from './plan';
import { Row, watchOfRow } from './row';
import { namedRule, targetRule } from './rule';
import type { Sheet } from './sheet';
import { withLastJoined, withTargetJoined } from './split-cells';
import { isAmbiguous, readTarget } from './target';

const LONGEST_QUOTE = 40;

/** Turns a list's rows into watches, and gathers the questions that they raise. */
export class ListReader {
  readonly meanings: ColumnMeaning[];
  readonly questions: Question[] = [];
  /** Each column's first cell, as it is read: a cut amount is whole. */
  readonly examples: string[] = [];

  constructor(
    private readonly sheet: Sheet,
    private readonly choices: Choices,
  ) {
    this.meanings = choices.meanings ?? findMeanings(sheet);
  }

  /** `remark` says why the watch lacks the row's target. */
  read(cells: string[], now: number): { watch: Watch; remark?: Problem } {
    const { headings, isCommaSeparated } = this.sheet;
    const whole = isCommaSeparated ? this.joined(cells) : cells;
    for (const position of headings.keys()) this.examples[position] ||= whole[position] ?? '';
    if (whole.slice(headings.length).some(Boolean)) throw new Refused('skipExtraCells');
    const row = new Row(whole, this.meanings, headings);
    const rule = this.ruleOf(row);
    const watch = watchOfRow(row, typeof rule === 'string' ? namedRule(row.cell('alert')) : rule, now);
    if (rule !== 'unreadable') return { watch };
    return { watch, remark: ['importNoAmount', row.cell('target').slice(0, LONGEST_QUOTE)] };
  }

  private joined(cells: string[]): string[] {
    const joined = withTargetJoined(cells, this.meanings, this.sheet.headings);
    const isCut = joined && !this.ask('apart', joined[this.meanings.indexOf('target')] ?? '');
    return withLastJoined(isCut ? joined : cells, this.meanings);
  }

  private ruleOf(row: Row): AlertRule | 'none' | 'unreadable' {
    const [text, { currency }] = [row.cell('target'), row];
    const asDecimals = isAmbiguous(text, currency) && this.ask('decimals', text);
    return targetRule(text, readTarget(text, currency, asDecimals));
  }

  /** Until the user answers, the answer is the likelier one: no. */
  private ask(about: Question['about'], example: string): boolean {
    const asked = this.questions.find((question) => question.about === about);
    if (asked) asked.rows++;
    else this.questions.push({ about, example, rows: 1 });
    return this.choices[about] ?? false;
  }
}
