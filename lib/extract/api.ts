import type { Knowledge } from '@/lib/core/knowledge';
import type { PageResult } from '@/lib/core/page-result';
import type { Reading } from '@/lib/core/reading';
import { readNamedPrices, readProduct } from './product';

export type ReaderApi = { read(knowledge: Knowledge): PageResult; namedPrices(ownPrice: string | null): Reading[] };

/** Lives in the extension's isolated world, from one injection to the next. */
interface TabMemory {
  pricemarkPick?: { url: string; picks: NonNullable<Knowledge['picks']> };
}

/** The reader in a tab. The tab itself remembers the last pick made in it, since a private window stores nothing. */
export function readerApi(document: Document, memory = globalThis as TabMemory): ReaderApi {
  return {
    read(knowledge) {
      const url = document.URL;
      const remembered = memory.pricemarkPick?.url === url ? memory.pricemarkPick.picks : [];
      const result = readProduct(document, url, { ...knowledge, picks: [...remembered, ...(knowledge.picks ?? [])] });
      const { reading, pick } = result;
      if (knowledge.pointing && pick && reading.kind === 'product') {
        memory.pricemarkPick = { url, picks: [{ variantId: reading.variantId, pick }] };
      }
      return result;
    },
    namedPrices: (ownPrice) => readNamedPrices(document, document.URL, ownPrice ?? undefined),
  };
}
