/** How often a model has been right. */
export interface ModelRecord {
  /** The test that is under way or was left unfinished: whether each page so far was answered rightly. */
  sitting: boolean[];
  /** The same for the last finished test. Empty until there is one. */
  test: boolean[];
  /** When it was last turned on. Older answers may be another model's. */
  since: number;
  /** Its latest answers since the test that structured data or the user could check, oldest first. */
  checked: boolean[];
}

export const NO_RECORD: ModelRecord = { sitting: [], test: [], since: 0, checked: [] };

const ANSWERS_SCORED = 20;
const LEAST_SHARE = 0.9;

export interface Score {
  right: number;
  total: number;
  isProven: boolean;
}

/** The score over a model's latest answers, in which real pages gradually replace the test's. Null before a test. */
export function scoreOf({ test, checked }: ModelRecord): Score | null {
  if (test.length === 0) return null;
  const latest = [...test, ...checked].slice(-ANSWERS_SCORED);
  const right = latest.filter(Boolean).length;
  return { right, total: latest.length, isProven: right / latest.length >= LEAST_SHARE };
}

/** Notes the result of one of a test's pages. A finished test starts the score afresh. */
export function withTestResult(record: ModelRecord, page: number, pages: number, isRight: boolean): ModelRecord {
  const sitting = [...record.sitting.slice(0, page), isRight];
  return sitting.length === pages ? { ...record, sitting: [], test: sitting, checked: [] } : { ...record, sitting };
}

export function withCheckedAnswers(record: ModelRecord, verdicts: boolean[]): ModelRecord {
  return { ...record, checked: [...record.checked, ...verdicts].slice(-ANSWERS_SCORED) };
}
