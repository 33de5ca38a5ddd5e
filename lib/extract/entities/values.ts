import { sameAmount } from '@/lib/core/money/money';
import { parseMachineAmount } from '@/lib/core/money/parse';
import { ratingOf } from '../sources/schema-org/fields';
import { firstText, type Item, labelOf, localName, nameOf, thingsIn } from '../sources/schema-org/item';
import { plainLine, plainProse } from '../sources/schema-org/plain-text';
import { currencyOf } from '../sources/schema-org/prices';
import type { Value } from './entity';
import { parseDate, parseDuration, parseHours, specifiedHours } from './time';

const ADDRESS_PARTS = ['streetAddress', 'addressLocality', 'addressRegion', 'postalCode', 'addressCountry'];
const MOST_SECTIONS = 50;
/** Says nothing: an event is scheduled unless the page says otherwise. */
const ORDINARY_STATUS = 'EventScheduled';

function text(line: string): Value[] {
  return line ? [{ form: 'text', text: line }] : [];
}

function lineOf(item: Item | undefined): string {
  return plainLine((item && labelOf(item)?.text) ?? '');
}

/** "FULL_TIME" and "https://schema.org/EventPostponed" read "Full time" and "Postponed". */
function term(item: Item): Value[] {
  const name = localName(lineOf(item));
  const words = name
    .replace(/^Event/, '')
    .replace('TELECOMMUTE', 'remote')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ');
  return name === ORDINARY_STATUS ? [] : text(words.charAt(0).toUpperCase() + words.slice(1).toLowerCase());
}

function place(item: Item): Value[] {
  const [address = item] = item.all('address');
  const parts = ADDRESS_PARTS.map((part) => lineOf(address.all(part)[0]));
  const lines = [nameOf(item), ...(parts.some(Boolean) ? parts : [lineOf(address) || firstText(item, 'url')])];
  return text([...new Set(lines.filter(Boolean))].join(', '));
}

/** A salary, or a ticket's price, which may be nothing. */
function amount(item: Item): Value[] {
  const [quantity = item] = thingsIn(item, 'value');
  const currency = currencyOf(item);
  const low = parseMachineAmount(
    firstText(quantity, 'minValue', 'value', 'lowPrice', 'price', 'maxValue') || item.text,
    currency,
  );
  const high = parseMachineAmount(firstText(quantity, 'maxValue', 'highPrice'), currency);
  const per = plainLine(firstText(quantity, 'unitText') || firstText(item, 'unitText')).toLowerCase() || null;
  return low ? [{ form: 'amount', low, high: high && !sameAmount(low, high) ? high : null, per }] : [];
}

/** Steps come as texts, as things, as sections of things, or as one text with a step on each line. */
function steps(item: Item): Value[] {
  const inSection = item.all('itemListElement').slice(0, MOST_SECTIONS);
  return (inSection.length > 0 ? inSection : [item]).flatMap((step) => {
    const prose = firstText(step, 'text', 'description', 'name') || step.text;
    return prose.split(/\n|<\/li>|<\/p>/).flatMap((line) => text(plainProse(line)));
  });
}

/** Turns one value of a property into what is shown. */
export const FORMS = {
  line: (item) => text(lineOf(item)),
  prose: (item) => text(plainProse(item.text)),
  term,
  place,
  amount,
  steps,
  duration(item) {
    const seconds = parseDuration(item.text);
    // Templates write "PT0M" for a time that was not given.
    return seconds === null ? text(lineOf(item)) : seconds > 0 ? [{ form: 'duration', seconds }] : [];
  },
  date(item) {
    const date = parseDate(item.text);
    return date ? [{ form: 'date', date }] : text(lineOf(item));
  },
  rating(item) {
    const rating = ratingOf(item);
    return rating ? [{ form: 'rating', ...rating.value }] : [];
  },
  hours(item) {
    const all = item.identity ? specifiedHours(item) : parseHours(lineOf(item));
    return all.length > 0 ? all.map((hours) => ({ form: 'hours', hours })) : text(lineOf(item));
  },
} satisfies Record<string, (item: Item) => Value[]>;

export type Form = keyof typeof FORMS;
