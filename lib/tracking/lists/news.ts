import { meetsTarget } from '@/lib/alerts/rules';
import type { Sighting } from '@/lib/core/list-watch/row';
import type { ListEvent, ListRule } from '@/lib/core/list-watch/rule';
import { type Money, toNumber } from '@/lib/core/money/money';
import type { Found } from './row-history';

const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

/** Lower case, without accents, and with a space on each side of every word. */
function spaced(text: string): string {
  const words = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .match(/[\p{L}\p{M}]+|\p{N}+/gu);
  return ` ${words?.join(' ') ?? ''} `;
}

/** Whole words only, so that "men" does not find "women". A plural counts. */
function hasWords(name: string, phrase: string): boolean {
  const words = spaced(phrase).trim();
  if (UNSPACED.test(words)) return name.includes(words);
  return ['', 's', 'es'].some((ending) => name.includes(` ${words}${ending} `));
}

function isAffordable({ highestPrice }: ListRule, price: Money | null): boolean {
  return !highestPrice || meetsTarget({ kind: 'target', target: highestPrice }, price);
}

/** Whether a row is one that the rule's price and words let through. */
export function isWanted(rule: ListRule, { name, price }: Pick<Sighting, 'name' | 'price'>): boolean {
  const words = spaced(name ?? '');
  return (
    isAffordable(rule, price) &&
    rule.withWords.every((phrase) => hasWords(words, phrase)) &&
    !rule.withoutWords.some((phrase) => hasWords(words, phrase))
  );
}

function eventsOf(rule: ListRule, { kind, row, fellFrom }: Found): ListEvent[] {
  if (kind === 'new' || kind === 'back') return row.isSoldOut ? ['change'] : ['new', 'change'];
  if (kind === 'gone') return ['gone', 'change'];
  if (kind === 'rise') return ['change'];
  if (kind !== 'drop') return [];
  // However small, the first drop that brings a row within the highest price counts.
  const isNotable = fellFrom !== null || !row.history.slice(0, -1).some(({ price }) => isAffordable(rule, price));
  return isNotable && !row.isSoldOut ? ['drop', 'change'] : ['change'];
}

const KIND_ORDER: Found['kind'][] = ['drop', 'new', 'back', 'rise', 'gone'];

/** The deeper a drop and the cheaper any other row, the lower. */
function rankOf({ kind, price, previous }: Found): number {
  if (!price) return Number.MAX_VALUE;
  return kind === 'drop' && previous ? toNumber(price) / toNumber(previous) : toNumber(price);
}

/** The changes that the rule asks to be told of, the best first. */
export function newsIn(changes: Found[], rule: ListRule): Found[] {
  return changes
    .filter(
      (change) => eventsOf(rule, change).some((event) => rule.events.includes(event)) && isWanted(rule, change.row),
    )
    .map((change) => ({ ...change, previous: change.fellFrom ?? change.previous }))
    .sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || rankOf(a) - rankOf(b));
}
