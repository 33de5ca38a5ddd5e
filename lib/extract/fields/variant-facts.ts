import { plainName } from '@/lib/core/names';
import { MEASURES } from '@/lib/core/pack-words';
import { namesOption } from '../data/option-words';
import type { Evidence } from '../evidence';

const MOST_TEXTS = 16;
const LONGEST_LINE = 60;
const LABELLED = /^([^\d:：]{1,20})[:：]\s*(.*)/s;
// Lengths are left out: "30 m" may be a countdown's minutes.
const CONTENTS = MEASURES.filter(([unit]) => unit !== 'm' && unit !== 'ft').map(([, , spellings]) => spellings);
const MEASURE = new RegExp(`\\d+(?:[.,]\\d+)? ?(?:${CONTENTS.join('|')})(?![a-zà-ž])`);

function factIn(line: string, next: string): [label: string, value: string | undefined] {
  const [, label = '', rest] = LABELLED.exec(line) ?? [];
  const isOption = namesOption(label);
  return isOption ? [label, rest || next] : ['', MEASURE.exec(line)?.[0]];
}

/** What the lines from the title to the buy button say of which one is sold: "Size: King", or "750 ml" under no label. */
export function variantFacts({ page, landmarks: { title }, stock, amounts }: Evidence): Record<string, string> {
  if (!title) return {};
  const { texts } = page;
  // A line with a sum of money changes with the price, and its measure is a unit price's.
  const lineAt = (position: number): string => {
    const text = texts.strings[position] ?? '';
    const hasAmount = amounts.some(({ amount }) => amount.position <= position && position <= amount.last);
    return text.length > LONGEST_LINE || hasAmount ? '' : text.toLowerCase();
  };
  const facts: Record<string, string> = {};
  const button = stock.buttons.find(({ position }) => position > title.position);
  const end = Math.min(button?.position ?? Infinity, title.position + MOST_TEXTS);
  for (let position = title.position + 1; position < end; position++) {
    const [label, value] = factIn(lineAt(position), lineAt(position + 1));
    if (value && !page.isHidden(texts.elementAt(position))) facts[plainName(label)] ??= plainName(value);
  }
  return facts;
}
