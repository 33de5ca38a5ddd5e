import type { ChosenOption, OptionGroup } from './options';

export function chosenIn(groups: OptionGroup[]): ChosenOption[] {
  return groups.flatMap(({ name, values }) =>
    values.filter(({ isChosen }) => isChosen).map(({ label }) => ({ group: name, label })),
  );
}

const TYPED_AS: [RegExp, string][] = [
  [/[×✕]|(?<=\d)\*(?=\d)/g, 'x'],
  [/[‐‒–—−]/g, '-'],
  [/[’′]/g, "'"],
  [/''|[”“]/g, '"'],
  [/(?<=\d),(?=\d\d?(?!\d))/g, '.'],
];

/** Equal for one label however a shop spaces, capitalises or typesets it. Signs stay: "8.5" is not "85". */
export function labelKey(label: string): string {
  const plain = label.normalize('NFKC').toLowerCase().replace(/\s/g, '');
  return TYPED_AS.reduce((key, [typeset, typed]) => key.replace(typeset, typed), plain);
}

/**
 * Equal for the same chosen values. Markup and controls often name and order the groups differently, so names do not
 * count, and order counts only among numbers: waist 32 with length 34 is not waist 34 with length 32.
 */
export function optionsKey(options: ChosenOption[]): string {
  const keys = options.map(({ label }) => labelKey(label));
  const isNumber = (key: string): boolean => /^\d/.test(key);
  return [...keys.filter(isNumber), ...keys.filter((key) => !isNumber(key)).sort()].join('/');
}

export function valueIn<Group extends OptionGroup>(group: Group, label: string): Group['values'][number] | undefined {
  return group.values.find((value) => labelKey(value.label) === labelKey(label));
}

/** The group that a value is to be found in, even if the shop has renamed the group or withdrawn the value. */
export function groupOf<Group extends OptionGroup>(groups: Group[], option: ChosenOption): Group | undefined {
  const named = groups.filter(({ name }) => labelKey(name) === labelKey(option.group));
  const holds = (group: Group): boolean => valueIn(group, option.label) !== undefined;
  if (option.group) return named.find(holds) ?? named[0] ?? groups.find(holds);
  return groups.find(holds) ?? (named.length === 1 ? named[0] : undefined);
}

/** Those of some options that the groups do not have chosen. */
export function unchosen(groups: OptionGroup[], options: ChosenOption[]): ChosenOption[] {
  return options.filter((option) => {
    const group = groupOf(groups, option);
    return !(group && valueIn(group, option.label)?.isChosen);
  });
}

/** Whether all of some options are chosen. Other groups may have a chosen value too. */
export function hasChosen(groups: OptionGroup[], options: ChosenOption[]): boolean {
  return unchosen(groups, options).length === 0;
}

/** "44 / Black". */
export function describeOptions(options: ChosenOption[]): string {
  return options.map(({ label }) => label).join(' / ');
}
