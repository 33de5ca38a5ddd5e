import { parse, toSeconds } from 'iso8601-duration';
import { firstText, type Item, localName } from '../sources/schema-org/item';
import type { OpeningHours, PageDate } from './entity';

const LONGEST_TIME = 60;

/** The seconds in an ISO 8601 duration such as "PT1H30M", or null. */
export function parseDuration(text: string): number | null {
  if (!/^P[\dT]/.test(text) || text.length > LONGEST_TIME) return null;
  try {
    const seconds = toSeconds(parse(text), new Date(0));
    return Number.isFinite(seconds) ? seconds : null;
  } catch {
    return null;
  }
}

const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(?::\d\d(?:\.\d+)?)? ?(Z|[+-](?:0\d|1[0-4])(?::?[0-5]\d)?)?)?$/;

export function parseDate(text: string): PageDate | null {
  const [, day, time = null, zone] = ISO_DATE.exec(text) ?? [];
  // A date such as 30 February rolls over, and so comes back changed.
  if (!day || !new Date(`${day}T${time ?? '00:00'}Z`).toJSON()?.startsWith(day)) return null;
  const digits = zone === 'Z' ? '+0000' : zone?.replace(':', '').padEnd(5, '0');
  return { day, time, offset: digits ? `${digits.slice(0, 3)}:${digits.slice(3)}` : null };
}

const DAYS = ['mo', 'tu', 'we', 'th', 'fr', 'sa', 'su'];
const EVERY_DAY = DAYS.map((_, day) => day);
const ALL_DAY = { opens: '00:00', closes: '24:00' };

function dayOf(name: string): number {
  return DAYS.indexOf(name.trim().slice(0, 2).toLowerCase());
}

/** The days of "Mo-We,Sa". Empty where one of them is no day. */
function daysIn(list: string): number[] {
  const days = list
    .split(/[,\s]+/)
    .filter(Boolean)
    .flatMap((range) => {
      const [first = -1, last = first] = range.split('-').map(dayOf);
      if (first < 0 || last < 0) return -1;
      return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, index) => (first + index) % 7);
    });
  return days.includes(-1) ? [] : [...new Set(days)];
}

function clockOf(text: string): string | undefined {
  return /^(?:[01]?\d|2[0-4]):[0-5]\d(?! ?[apAP])/.exec(text)?.[0].padStart(5, '0');
}

/** Opening hours written as "Mo-Fr 09:00-17:00 Sa 10:00-14:00". Empty where any part is written otherwise. */
export function parseHours(text: string): OpeningHours[] {
  const parts = text.replace(/ ?[-–] ?/g, '-').split(/(\d{1,2}:\d\d-\d{1,2}:\d\d)/);
  const hours: OpeningHours[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const list = parts[index]?.replace(/[;:]/g, ' ') ?? '';
    const times = parts[index + 1];
    const hasDays = /[^,\s]/.test(list);
    if (!hasDays && !times) break;
    const days = hasDays ? daysIn(list) : (hours.at(-1)?.days ?? EVERY_DAY);
    // Days alone mean all day, but after other hours they are more likely followed by a word such as "closed".
    const [opens, closes] = times?.split('-').map(clockOf) ?? (index === 0 ? Object.values(ALL_DAY) : []);
    if (days.length === 0 || !opens || !closes) return [];
    hours.push({ days, span: { opens, closes } });
  }
  return hours;
}

/** An OpeningHoursSpecification of the ordinary week. Those for single dates have no days, and are left out. */
export function specifiedHours(specification: Item): OpeningHours[] {
  const names = specification.all('dayOfWeek').map((day) => localName(day.text || firstText(day, '@id', 'name')));
  const days = [...new Set(names.flatMap(daysIn))];
  const [opens, closes] = ['opens', 'closes'].map((property) => clockOf(firstText(specification, property)));
  if (days.length === 0 || (!opens && firstText(specification, 'opens'))) return [];
  const isOpen = opens && closes && !(opens === '00:00' && closes === '00:00');
  return [{ days, span: isOpen ? { opens, closes } : null }];
}
