import type { Amount } from './amounts';
import type { Box } from './boxes';
import type { Texts } from './texts';

const LONGEST_CLASS = 80;
const LONGEST_WORDS = 20;
const LEVELS = 5;

/** Without a counter, as in "item-12". The digits of a generated name, such as "c1x9", tell it from others. */
export function firstClass(className: string): string {
  return /(?:[^\s\d]|\d+(?=[A-Za-z]))*/.exec(className.trimStart().slice(0, LONGEST_CLASS))?.[0] ?? '';
}

export function shapeOf(box: Box): string {
  return `${box.tag}.${firstClass(box.className)}`;
}

/** The place in the shop's template that a box fills: its shape, and those of the boxes around it. */
export function slotOf(box: Box | null, levels = LEVELS): string {
  return box && levels > 0 ? `${shapeOf(box)} ${slotOf(box.parent, levels - 1)}` : '';
}

/** An amount's own words and the texts on both sides, less their numbers. */
export function slotInText({ strings }: Texts, { position, last, before, after }: Amount): string {
  const texts = [strings[position - 1], before, after, strings[last + 1]];
  return texts.map((text = '') => text.replace(/[\d.,\s]+/g, ' ').slice(0, LONGEST_WORDS)).join('|');
}
