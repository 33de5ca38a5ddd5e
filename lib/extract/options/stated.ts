import { groupOf, labelKey } from '@/lib/core/chosen-options';
import type { ChosenOption } from '@/lib/core/options';
import type { Reading } from '@/lib/core/reading';
import type { Page } from '../dom/page';
import { buyBoxOf } from './find-controls';
import { withGroups } from './read-options';

/** Whether a part of the buy box says "Size: L" and no more, so that it offers no other size. */
function isStated(page: Page, { group, label }: ChosenOption): boolean {
  const keyOf = (text: string): string => labelKey(text).replace(/:/g, '');
  const wanted = keyOf(group + label);
  return group !== '' && buyBoxOf(page).some((part) => keyOf(part.textContent) === wanted && !page.isHidden(part));
}

/** With one value left, a shop often has words in place of a group. The reading gains such groups for some options. */
export function withStated(shown: Reading, page: Page, options: ChosenOption[]): Reading {
  const stated = options
    .filter((option) => !groupOf(shown.options, option) && isStated(page, option))
    .map(({ group, label }) => ({ name: group, values: [{ label, isChosen: true, isSoldOut: false }] }));
  if (stated.length === 0) return shown;
  // The order of the groups tells waist 32 and length 34 from its reverse.
  const placeOf = ({ name }: { name: string }): number => options.findIndex(({ group }) => group === name);
  return withGroups(
    shown,
    [...shown.options, ...stated].sort((a, b) => placeOf(a) - placeOf(b)),
  );
}
