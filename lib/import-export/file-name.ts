import { localDay } from '@/lib/core/time';

const LONGEST_NAME = 80;

/** "name-2027-01-31.extension". The name may be any text. */
export function fileName(name: string, extension: string, at: number): string {
  const words = name.slice(0, LONGEST_NAME).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['pricemark'];
  return `${words.join('-').toLowerCase()}-${localDay(at)}.${extension}`;
}
