import type { ChosenOption } from '@/lib/core/options';
import type { Fields } from '@/lib/core/reading';
import { NO_VARIANT } from '@/lib/extract/options/is-option';
import { optionsInTitle } from '../offers/offer';
import { firstValue, type Item, labelOf, sourced, typeName } from './item';
import { plainLine } from './plain-text';

const OPTION_PROPERTIES = ['color', 'size', 'material', 'pattern'];

function valuesOf(item: Item, property: string): Item[] {
  const values = item.all(property);
  // Several sizes are those that the product comes in, and none is this variant's.
  return values.length === 1 ? values.flatMap((value) => labelOf(value) ?? []) : [];
}

export function optionValues(item: Item): Item[] {
  return OPTION_PROPERTIES.flatMap((property) => valuesOf(item, property));
}

/** The variant's own name without the product's, else its colour, size and so on. */
export function variantOf(own: Item[], productName: string): Fields['variant'] {
  const name = own.map((item) => firstValue(item, 'name')).find(Boolean);
  const whole = plainLine(name?.text ?? '');
  const rest = whole.startsWith(productName) ? whole.slice(productName.length).replace(/^[\s,:|/–—-]+/, '') : '';
  if (name && rest && rest !== NO_VARIANT) return sourced(rest, name);
  const values = own.flatMap(optionValues);
  if (values[0]) return sourced(values.map(({ text }) => plainLine(text)).join(' / '), values[0]);
  return name && whole && whole !== productName && whole !== NO_VARIANT ? sourced(whole, name) : undefined;
}

/** A variant's options: its properties, unless its title has more parts than they account for. */
export function optionsOf(own: Item[], title = ''): ChosenOption[] {
  const stated = OPTION_PROPERTIES.flatMap((property) => {
    const [value] = own.flatMap((item) => valuesOf(item, property));
    return value ? { group: typeName(property), label: plainLine(value.text) } : [];
  });
  const titled = optionsInTitle(title);
  if (titled.length <= stated.length) return stated;
  return titled.map((option) => stated.find(({ label }) => label === option.label) ?? option);
}
