import type { ChosenOption, OptionGroup } from './options';

export function chosenIn(groups: OptionGroup[]): ChosenOption[] {
  return groups.flatMap(({ name, values }) =>
    values.filter(({ isChosen }) => isChosen).map(({ label }) => ({ group: name, label })),
  );
}

/** Equal for one label however a shop spaces or capitalises it. Signs stay: "8.5" is not "85". */
export function labelKey(label: string): string {
  return label.normalize('NFKC').toLowerCase().replace(/\s/g, '');
}

/** Equal for the same chosen values, in any order. Markup and controls often name a group differently. */
export function optionsKey(options: ChosenOption[]): string {
  return options
    .map(({ label }) => labelKey(label))
    .sort()
    .join('/');
}

/** "44 / Black". */
export function describeOptions(options: ChosenOption[]): string {
  return options.map(({ label }) => label).join(' / ');
}
