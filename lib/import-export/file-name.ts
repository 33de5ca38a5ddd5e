const LONGEST_NAME = 80;

/** The date on the user's clock, as "2027-01-31". */
export function localDay(at: number): string {
  // Swedish writes dates in ISO order.
  return new Date(at).toLocaleDateString('sv');
}

/** "name-2027-01-31.extension". The name may be any text. */
export function fileName(name: string, extension: string, at: number): string {
  const words = name.slice(0, LONGEST_NAME).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['pricemark'];
  return `${words.join('-').toLowerCase()}-${localDay(at)}.${extension}`;
}
