import type { ReadHints } from '@/lib/core/hints';
import type { Reading, Refusal } from '@/lib/core/reading';
import { readDocument } from './product';

export type ReaderApi = {
  read(hints: ReadHints): Reading | Refusal;
};

/** Without `url`, each reading takes the address that the document has at that moment. */
export function readerApi(document: Document, url?: string): ReaderApi {
  return {
    read: (hints) => readDocument(document, url ?? document.URL, hints),
  };
}
