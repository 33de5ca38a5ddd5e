import { DAY, HOUR, MINUTE, SECOND } from '@/lib/core/time';

const PAIRS = Array.from({ length: 60 }, (_, number) => String(number).padStart(2, '0'));
const dates = new Map<number, string>();

/** `toISOString`, which is slow enough to be most of a long history's export, called once for each day. */
export function isoTime(date: Date): string {
  const day = Math.floor(date.getTime() / DAY);
  const start = dates.get(day) ?? date.toISOString().slice(0, -'00:00:00.000Z'.length);
  dates.set(day, start);
  const time = date.getTime() - day * DAY;
  const count = (unit: number): string | undefined => PAIRS[Math.floor(time / unit) % 60];
  return `${start}${count(HOUR)}:${count(MINUTE)}:${count(SECOND)}.${String(time % SECOND).padStart(3, '0')}Z`;
}
