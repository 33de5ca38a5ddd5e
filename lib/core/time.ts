export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function sleep(duration: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, duration));
}

/** The date on the user's clock, as "2027-01-31". */
export function localDay(at: number): string {
  // Swedish writes dates in ISO order.
  return new Date(at).toLocaleDateString('sv');
}
