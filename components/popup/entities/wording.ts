import { type MessageKey, t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { OpeningHours, PageDate, Value } from '@/lib/extract/entities/entity';

const UNITS: [MessageKey, number][] = [
  ['entityDays', 86_400],
  ['entityHourCount', 3600],
  ['entityMinutes', 60],
  ['entitySeconds', 1],
];

function formatDuration(seconds: number): string {
  let rest = Math.ceil(seconds);
  return UNITS.flatMap(([key, length]) => {
    const count = Math.floor(rest / length);
    rest -= count * length;
    return count > 0 ? t(key, count) : [];
  }).join(' ');
}

/** Formats the page's own wall-clock time, by treating it as UTC throughout. */
function formatWallClock(day: string, time: string, style: Intl.DateTimeFormatOptions): string {
  return new Date(`${day}T${time}Z`).toLocaleString(undefined, { ...style, timeZone: 'UTC' });
}

function formatPageDate({ day, time, offset }: PageDate): string {
  if (!time) return formatWallClock(day, '00:00', { dateStyle: 'medium' });
  const text = formatWallClock(day, time, { dateStyle: 'medium', timeStyle: 'short' });
  return offset
    ? `${text} (UTC${offset
        .replace(/:00$/, '')
        .replace(/^([+-])0/, '$1')
        .replace(/^[+-]0$/, '')})`
    : text;
}

// 1 January 2024 was a Monday.
const formatDay = (day: number): string => formatWallClock(`2024-01-0${day + 1}`, '00:00', { weekday: 'short' });

function formatDays(days: number[]): string {
  const [first = 0] = days;
  const isRun = days.length > 2 && days.every((day, index) => day === (first + index) % 7);
  return isRun ? `${formatDay(first)}–${formatDay(days.at(-1) ?? first)}` : days.map(formatDay).join(', ');
}

function formatHours({ days, span }: OpeningHours): string {
  if (!span) return t('entityClosed', formatDays(days));
  const isAllDay = span.opens === '00:00' && span.closes >= '23:59';
  return isAllDay ? t('entityAllDay', formatDays(days)) : `${formatDays(days)} ${span.opens}–${span.closes}`;
}

export function formatValue(value: Value): string {
  switch (value.form) {
    case 'text':
      return value.text;
    case 'duration':
      return formatDuration(value.seconds);
    case 'date':
      return formatPageDate(value.date);
    case 'hours':
      return formatHours(value.hours);
    case 'amount': {
      const range = [value.low, value.high].flatMap((amount) => (amount ? formatMoney(amount) : [])).join(' – ');
      return value.per ? t('entityPer', range, value.per) : range;
    }
    case 'rating': {
      const score = t('entityScore', value.score.toLocaleString(undefined, { maximumFractionDigits: 1 }), value.best);
      return value.count ? `${score} (${value.count.toLocaleString()})` : score;
    }
  }
}

/** The name of a kind or of a field. */
export function labelOf(key: string): string {
  return t(`entity${key}` as MessageKey);
}
