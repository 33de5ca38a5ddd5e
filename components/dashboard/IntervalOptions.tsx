import type { JSX } from 'preact';
import { counted } from '@/lib/browser/strings';

/** They end at a day: three days without a price count as trouble, unless the watch has a longer interval of its own. */
export const OVERALL_INTERVALS = [1, 3, 6, 12, 24];
export const OWN_INTERVALS = [...OVERALL_INTERVALS, 72, 168];

export function describeInterval(hours: number): string {
  return hours % 24 === 0 ? counted('intervalDays', hours / 24) : counted('intervalHours', hours);
}

/** The options of a select whose value is in hours. `current` is among them even where a backup brought an odd one. */
export function IntervalOptions({ usual, current }: { usual: number[]; current: number | null }): JSX.Element {
  const choices = [...new Set(current ? [...usual, current] : usual)].sort((a, b) => a - b);
  return (
    <>
      {choices.map((hours) => (
        <option key={hours} value={hours}>
          {describeInterval(hours)}
        </option>
      ))}
    </>
  );
}
