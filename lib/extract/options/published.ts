import { groupOf, labelKey, valueIn } from '@/lib/core/chosen-options';
import type { ChosenOption, OptionGroup } from '@/lib/core/options';
import type { Offer } from '../sources/offers/offer';
import { isWorthNaming } from './is-option';
import { withoutRemarks } from './label';

const SEPARATOR = / [-–—/] |[|,:()]/;
const LONGEST_NAME = 200;
const LONGEST_LABEL = 70;

/** "Large – Blue" names the options "large" and "blue". */
export function termsOf(names: string[]): Set<string> {
  const terms = new Set<string>();
  for (const name of names) {
    const whole = name.slice(0, LONGEST_NAME);
    for (const term of [whole, ...whole.split(SEPARATOR)]) terms.add(labelKey(term));
  }
  terms.delete('');
  return terms;
}

/** The option groups that a product's published variants make up. */
export function groupsOfVariants(variants: Offer[]): OptionGroup[] {
  const groups = new Map<string, { name: string; labels: Set<string> }>();
  for (const variant of variants) {
    for (const [order, { group, label }] of variant.options().entries()) {
      const key = group || String(order);
      if (!groups.has(key)) groups.set(key, { name: group, labels: new Set() });
      if (label) groups.get(key)?.labels.add(label);
    }
  }
  return [...groups.values()]
    .map(({ name, labels }) => ({ name, labels: [...new Set([...labels].map(withoutRemarks))] }))
    .filter(
      ({ name, labels }) =>
        isWorthNaming(name, labels.length) && labels.every((label) => label && label.length <= LONGEST_LABEL),
    )
    .map(({ name, labels }) => ({
      name,
      values: labels.map((label) => ({ label, isChosen: false, isSoldOut: false })),
    }));
}

/** Stands for every value of a group. */
export const ANY = Symbol('any value');
export type VariantLabel = string | typeof ANY | undefined;

/** Says which value of each group a variant has, in the groups' own words: undefined where it names none of them. */
export function labeller(groups: OptionGroup[]): (variant: Offer) => VariantLabel[] {
  const labels = groups.map(({ values }) => new Map(values.map(({ label }) => [labelKey(label), label])));
  const names = groups.map(({ name }) => labelKey(name));
  return (variant) => {
    const options = variant.options();
    let terms: string[] | undefined;
    return labels.map((byKey, order) => {
      const named = options.find(({ group }) => group && labelKey(group) === names[order]);
      if (named?.label === '') return ANY;
      // Two measures may have the same values, so a group's name or its place comes before a search.
      const stated = byKey.get(labelKey((named ?? options[order])?.label ?? ''));
      if (stated) return stated;
      terms ??= [...termsOf(variant.names())];
      return byKey.get(terms.find((term) => byKey.has(term)) ?? '');
    });
  };
}

/** The variants that have all of some options, which are among the groups' values. */
export function variantsWith(variants: Offer[], groups: OptionGroup[], options: ChosenOption[]): Offer[] {
  const labelsOf = labeller(groups);
  const wanted = options.map((option) => {
    const group = groupOf(groups, option);
    return { order: groups.indexOf(group as OptionGroup), label: group && valueIn(group, option.label)?.label };
  });
  return variants.filter((variant) => {
    const labels = labelsOf(variant);
    return wanted.every(
      ({ order, label }) => label !== undefined && (labels[order] === label || labels[order] === ANY),
    );
  });
}
