import { DAY, SECOND } from './time';

const LONGEST_WAIT = 7 * DAY;

/** How long a Retry-After header asks us to stay away. It holds seconds or a date. Null where it says neither. */
export function waitStatedBy(retryAfter: string | null | undefined, now: number): number | null {
  const text = retryAfter ?? '';
  const wait = /^\d+(\.\d+)?$/.test(text) ? Math.ceil(Number(text) * SECOND) : Date.parse(text) - now;
  return Number.isNaN(wait) ? null : Math.min(wait, LONGEST_WAIT);
}
