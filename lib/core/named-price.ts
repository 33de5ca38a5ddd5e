import type { ChosenOption } from './options';

/** A plan, a flight or another of a page's several prices is an offer whose one option is its row's name. */
export const ROW_GROUP = '#row';

export function rowNameIn(options: ChosenOption[]): string | undefined {
  return options.find(({ group }) => group === ROW_GROUP)?.label;
}
