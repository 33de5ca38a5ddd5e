import { labelKey } from './chosen-options';
import type { ChosenOption, OptionGroup } from './options';

/** Whether words such as "Size: 44 / Black" hold a label as a whole part. */
export function namesLabel(words: string, label: string): boolean {
  const parts = [words, ...words.split(/\s[/|·–-]\s|[,:;]\s/)];
  return parts.some((part) => labelKey(part) === labelKey(label));
}

/** The values that such words choose, if they choose one of every group. */
export function optionsNamedIn(words: string, groups: OptionGroup[]): ChosenOption[] | undefined {
  const named = groups.map(({ name, values }) =>
    values.filter(({ label }) => namesLabel(words, label)).map(({ label }) => ({ group: name, label })),
  );
  return named.length > 0 && named.every(({ length }) => length === 1) ? named.flat() : undefined;
}
