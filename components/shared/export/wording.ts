import { t } from '@/lib/browser/strings';
import type { Problem } from '@/lib/import-export/problem';

export function describeProblem([key, ...values]: Problem): string {
  return t(key, ...values.map((value) => value.toLocaleString()));
}
