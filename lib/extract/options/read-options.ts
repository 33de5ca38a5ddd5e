import { chosenIn, describeOptions } from '@/lib/core/chosen-options';
import { sameAmount } from '@/lib/core/money/money';
import type { OptionGroup } from '@/lib/core/options';
import type { Reading } from '@/lib/core/reading';
import type { Page } from '../dom/page';
import type { Markup } from '../sources/markup';
import type { Offer } from '../sources/offers/offer';
import { type ControlGroup, withoutBlanketMarks } from './control';
import { controlsOf, dropdownsOf } from './find-controls';
import { ANY, groupsOfVariants, labeller, type VariantLabel } from './published';

/** The groups with these values chosen, where a group is given one. */
function choosing(groups: OptionGroup[], labels: VariantLabel[]): OptionGroup[] {
  return groups.map(({ name, values }, order) => ({
    name,
    values: values.map(({ label, isChosen, isSoldOut }) => ({
      label,
      isChosen: typeof labels[order] === 'string' ? label === labels[order] : isChosen,
      isSoldOut,
    })),
  }));
}

function withoutElements({ opener: _opener, values, ...group }: ControlGroup): OptionGroup {
  return { ...group, values: values.map(({ element: _element, ...value }) => value) };
}

/** Adds what the variants say: a value is sold out where all its variants are, with the other groups as they are chosen. */
export function withStockOf(variants: Offer[], groups: OptionGroup[]): OptionGroup[] {
  if (!variants.some(({ isSoldOut }) => isSoldOut)) return groups;
  const labelsOf = labeller(groups);
  const chosen = groups.map(({ values }) => values.find(({ isChosen }) => isChosen)?.label);
  const areAllSoldOut = groups.map(() => new Map<VariantLabel, boolean>());
  for (const variant of variants) {
    const labels = labelsOf(variant);
    const differs = labels.map((label, order) => chosen[order] && label && label !== ANY && label !== chosen[order]);
    for (const [order, known] of areAllSoldOut.entries()) {
      if (differs.some((isOther, other) => isOther && other !== order)) continue;
      known.set(labels[order], variant.isSoldOut && (known.get(labels[order]) ?? true));
    }
  }
  return groups.map(({ name, values }, order) => ({
    name,
    values: values.map((value) => ({
      ...value,
      isSoldOut: value.isSoldOut || (areAllSoldOut[order]?.get(value.label) ?? false),
    })),
  }));
}

/** The reading, named after the values that its groups have chosen. */
export function withGroups(reading: Reading, options: OptionGroup[]): Reading {
  const value = describeOptions(chosenIn(options));
  const stated = reading.fields.variant;
  const variant = value && value !== stated?.value ? { value, source: 'visible' as const } : stated;
  return { ...reading, options, fields: { ...reading.fields, variant } };
}

/** A product's reading with its option groups: those of its controls, or else those of its published variants. */
export function withOptions(reading: Reading, page: Page, { variants, variant, prices }: Markup): Reading {
  const isSoldOut = reading.fields.availability?.value === 'OutOfStock';
  const controls = isSoldOut ? controlsOf(page) : controlsOf(page).map(withoutBlanketMarks);
  const groups = controls.length > 0 ? controls : groupsOfVariants(variants);
  // The chosen values are those that the price is for, even where a fetched page's controls rest on others.
  const isPriced = !reading.price || (variant?.amount && sameAmount(variant.amount, reading.price.value));
  const labels = variant && (isPriced || controls.length === 0) ? labeller(groups)(variant) : [];
  // Markup that names no variant is for the first, so another's price does not contradict it.
  const isOtherChosen = !variant && controls.some(({ values }) => values.slice(1).some(({ isChosen }) => isChosen));
  const conflict = isOtherChosen ? null : reading.conflict;
  // Published variants name all the values, which a closed dropdown does not.
  const dropdowns =
    variants.length > 1 && groups.length > 0
      ? []
      : dropdownsOf(page)
          .map(withoutElements)
          .filter(({ values }) => values.length > 0);
  const options = [...withStockOf(variants, choosing(groups, labels)), ...dropdowns];
  // Until all is chosen, the low end of the markup's range is a "from" price, however the page words it.
  const { price } = reading;
  const isLowEnd = price && prices.some(({ isRange, value }) => isRange && sameAmount(value, price.value));
  const isFrom = isLowEnd && chosenIn(options).length < options.length;
  return withGroups({ ...reading, conflict, price: isFrom ? { ...price, isRange: true } : price }, options);
}
