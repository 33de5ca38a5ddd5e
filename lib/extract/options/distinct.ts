import { labelKey, valueIn } from '@/lib/core/chosen-options';
import { plainName } from '@/lib/core/names';
import type { ControlGroup } from './control';

const MOST_GROUPS = 6;
const CONTROL = 'a,button,input,option,[role],[tabindex]';

/** Themes draw swatches over a hidden menu, and repeat a group for small screens. */
function isCopy(group: ControlGroup, other: ControlGroup): boolean {
  const mayBeOne = !group.name || !other.name || labelKey(group.name) === labelKey(other.name);
  const labels = new Set(other.values.map(({ label }) => labelKey(label)));
  return mayBeOne && group.values.filter(({ label }) => labels.has(labelKey(label))).length > group.values.length / 2;
}

function merged(first: ControlGroup, copy: ControlGroup): ControlGroup {
  const hasChoice = first.values.some(({ isChosen }) => isChosen);
  const copies = new Map(copy.values.map((value) => [labelKey(value.label), value]));
  const values = first.values.map((value) => {
    const { isSoldOut = false, isChosen = false } = copies.get(labelKey(value.label)) ?? {};
    return { ...value, isSoldOut: value.isSoldOut || isSoldOut, isChosen: hasChoice ? value.isChosen : isChosen };
  });
  return { name: first.name || copy.name, values };
}

/** A menu of whole variants, such as "S / Red", which stands behind the groups for its parts. */
function isSummary({ values }: ControlGroup, others: ControlGroup[]): boolean {
  const parts = values[0]?.label.split(' / ') ?? [];
  return parts.length > 1 && parts.some((part) => others.some((other) => valueIn(other, part)));
}

/** The words over a group, such as "Colour" and "Red", whose classes often make them look like swatches. */
function isCaption({ name, values }: ControlGroup, next: ControlGroup | undefined): boolean {
  if (!next || values.length > 2 || values.some(({ element }) => element.matches(CONTROL))) return false;
  const [first, second] = values.map(({ label }) => plainName(label));
  if (first === plainName(next.name)) return true;
  const isEcho = next.values.some(({ label, isChosen }) => isChosen && plainName(label) === first);
  return second === undefined && (isEcho || name === next.name);
}

/** One group for each choice, however often the page offers it. */
export function distinctGroups(found: ControlGroup[]): ControlGroup[] {
  const groups: ControlGroup[] = [];
  for (const group of found.filter((each, order) => !isSummary(each, found) && !isCaption(each, found[order + 1]))) {
    const order = groups.findIndex((first) => isCopy(group, first));
    const first = groups[order];
    if (first) groups[order] = merged(first, group);
    else groups.push(group);
  }
  return groups.slice(0, MOST_GROUPS);
}
