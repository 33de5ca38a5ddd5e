import { createHash } from 'node:crypto';
import { getDomainWithoutSuffix } from 'tldts';

interface Origin {
  url: string;
  merchant?: string | undefined;
  set: string;
}

/** Test pages only measure: nothing is trained on them, and their misses are never listed. */
export type Split = 'development' | 'test';

/** The reader's first rules were written from these sets, so none of their shops can test it. */
const FIRST_SETS = ['zyte', 'web'];
const TESTED_SETS = ['wide', 'styled', 'next-eval'];

/** One name for a shop in all its countries: "ikea" for ikea.de and ikea.co.uk. */
export function brandOf({ merchant, url }: Origin): string {
  const host = merchant ?? new URL(url).hostname;
  return getDomainWithoutSuffix(host, { allowPrivateDomains: true }) ?? host;
}

/** Sets aside a quarter of the later sets' shops, by a hash of the brand. */
export function splitter(pages: Origin[]): (page: Origin) => Split {
  const known = new Set(pages.filter(({ set }) => FIRST_SETS.includes(set)).map(brandOf));
  return (page) => {
    const brand = brandOf(page);
    const isDrawn = createHash('sha256').update(brand).digest().readUInt32BE() % 4 === 0;
    return isDrawn && TESTED_SETS.includes(page.set) && !known.has(brand) ? 'test' : 'development';
  };
}
